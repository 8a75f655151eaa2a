format: 1
events: [{name: cycles, branch_sample_type: [any, counters]}]
objects: [{name: app, path: /scenario/app, symbols: [main, work, parse]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: work, branch_stack: [{from: main+8, to: work, counters: 1}]}
