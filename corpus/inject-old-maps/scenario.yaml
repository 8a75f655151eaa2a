format: 1
objects: [{name: app, path: /scenario/app, symbols: [main]}]
threads: [{tid: 5000001, comm: app}]
records:
  - mmap: {object: app}
  - sample: {ip: main}
