format: 1
objects:
  - {name: app, symbols: [main]}
  - {name: lib.so, symbols: [other]}
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: main, branch_stack: [{from: main+8, to: main}, {from: other+8, to: main}, {from: other+8, to: main}]}
