format: 1
objects: [{name: app, symbols: [main, {name: table, data: true}]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: table+8}
