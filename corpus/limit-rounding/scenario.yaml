format: 1
objects: [{name: app, path: /scenario/app, symbols: [main, work, parse]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: main, cpu: 1, period: 1000000000}
  - sample: {ip: work, cpu: 2, period: 9000000001}
