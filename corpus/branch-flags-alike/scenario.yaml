format: 1
objects: [{name: app, symbols: [main, work]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample:
      ip: main
      branch_stack: [{cycles: 2, predicted: 1}, {cycles: 1, mispred: 1}, {cycles: 1, predicted: 1}, {cycles: 2, predicted: 1}]
