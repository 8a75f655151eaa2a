format: 1
objects: [{name: app, symbols: [main, work]}]
threads: [{tid: 5000001, comm: app}]
records:
  - raw: {type: 68, data: "00000000"}
  - sample: {ip: main}
