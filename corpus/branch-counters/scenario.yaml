format: 1
objects:
  - {name: app, symbols: [main, loop]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {ip: main, weight: 11, branch_stack: [{from: main+8, to: loop, counters: 1}, {from: loop+8, to: main, counters: 2}]}
  - sample: {ip: main, weight: 22, branch_stack: []}
  - sample: {ip: loop, weight: 33, branch_stack: [{from: main+8, to: loop, counters: 3}]}
