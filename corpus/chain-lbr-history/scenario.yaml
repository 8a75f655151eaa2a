format: 1
events: [{name: cycles, branch_sample_type: [user, call_stack]}]
objects: [{name: app, path: /scenario/app, symbols: [main, work, parse]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample:
      stack: [parse+16]
      branch_stack:
        - {from: work+8, to: parse, cycles: 3, predicted: 1}
        - {from: main+8, to: work, cycles: 6, mispred: 1}
