format: 1
file: {pipe: true}
objects: [{name: app, symbols: [main, work]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: main, branch_stack: [{from: main+8, to: work, predicted: 1}]}
