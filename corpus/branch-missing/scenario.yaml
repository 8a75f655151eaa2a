format: 1
events: [cycles, instructions]
objects:
  - {name: app, symbols: [main, loop]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {event: instructions, ip: main+4}
  - sample: {event: cycles, ip: loop+4, branch_stack: [{from: loop+8, to: loop}, {from: main+8, to: loop}, {from: loop+8, to: loop}]}
  - sample: {event: instructions, ip: main+4}
