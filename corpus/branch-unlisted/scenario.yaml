format: 1
file: {short_header: true}
objects: [{name: app, path: /scenario/app, symbols: [main, work, parse]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: work, branch_stack: [{from: main+8, to: work}]}
