format: 1
objects:
  - {name: app, path: /scenario/app, symbols: [main, parse]}
  - {name: stripped, size: 4096}
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: main+8, branch_stack: [{from: parse, to: main}, {from: parse+8, to: stripped+16}]}
