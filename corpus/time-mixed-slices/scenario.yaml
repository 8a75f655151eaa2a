format: 1
features: {SAMPLE_TIME: [1000, 1100]}
objects: [{name: app, symbols: [main, work]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: main, period: 1, time: 1005}
  - sample: {ip: main, period: 2, time: 1030}
  - sample: {ip: main, period: 4, time: 1070}
