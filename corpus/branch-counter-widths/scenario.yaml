format: 1
events: [cycles, {name: branch-misses, leader: cycles, branch_sample_type: any|counters}]
objects:
  - {name: app, symbols: [main, loop]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: loop, branch_stack: [{from: loop+8, to: loop, counters: [3, 1]}, {from: main+8, to: loop, counters: [0, 2]}]}, repeat: 2}
  - sample: {ip: main, branch_stack: [{from: loop+8, to: loop, counters: [1]}, {from: loop+16, to: main+12}]}
