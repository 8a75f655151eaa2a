format: 1
objects: [{name: app, path: /scenario/app, symbols: [main, work, parse]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {callchain: [work+8, GUEST_KERNEL, USER, main+8]}
