format: 1
objects:
  - {name: app, path: /scenario/app, symbols: [main]}
  - {name: library, path: /scenario/library, symbols: [copy]}
threads: [{tid: 5000001, comm: app}]
records:
  - namespaces: {tid: 5000040, pid: 5000001}
  - sample: {tid: 5000040, pid: 5000010, ip: main, period: 4}
  - sample: {tid: 5000001, ip: copy, period: 2}
  - sample: {tid: 5000021, ip: 0x1000, period: 1}
  - sample: {tid: 5000020, ip: 0x2000, period: 1}
