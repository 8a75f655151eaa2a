format: 1
objects: [{name: app, symbols: [main]}, {name: plugin, symbols: [start]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: main, period: 1}
  - sample: {ip: start, period: 2}
