format: 1
objects: [{name: app, path: /scenario/app, symbols: [main]}]
threads: [{tid: 5000001, comm: app}, {tid: 5000002, pid: 5000001, comm: worker}]
records:
  - exit: {tid: 5000001}
  - sample: {tid: 5000002, ip: main}
