format: 1
objects: [{name: app, path: /scenario/app, symbols: [main]}, {kind: kernel, symbols: [spin, sys_read]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: spin, callchain: [spin, KERNEL, sys_read+8]}
