format: 1
objects: [{name: app, symbols: [main]}, {name: heap, kind: data, size: 4096}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: main, period: 4}
  - sample: {ip: heap+64, period: 3}
  - sample: {tid: 0, ip: heap+64, period: 3}
