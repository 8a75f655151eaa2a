format: 1
objects: [{name: app, path: /scenario/app, symbols: [main, work, parse]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: work, weight: 9, branch_stack: [{from: main+8, to: work, cycles: 5}, {from: parse+8, to: main, cycles: 7}]}
