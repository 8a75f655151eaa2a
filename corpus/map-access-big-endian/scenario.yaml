format: 1
file: {byte_order: big}
objects: [{name: app, symbols: [main, work]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: main}
