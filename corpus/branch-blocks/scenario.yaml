# A block runs from a branch's target to the next branch's source, and takes that branch's cycles. Here
# are three: 4 runs of 150 cycles in `hot`, 10 of 30 in `warm`, and 2 of 50 further on in `warm`.
format: 1
objects:
  - {name: app, symbols: [main, hot, warm]}
threads:
  - {tid: 100, comm: app}
records:
  - repeat: 4
    sample: {ip: main, branch_stack: [{from: hot+32, to: main+8, cycles: 150}, {from: main+4, to: hot, cycles: 0}]}
  - repeat: 10
    sample: {ip: main, branch_stack: [{from: warm+16, to: main+8, cycles: 30}, {from: main+4, to: warm, cycles: 0}]}
  - repeat: 2
    sample: {ip: main, branch_stack: [{from: warm+96, to: main+8, cycles: 50}, {from: main+4, to: warm+64, cycles: 0}]}
