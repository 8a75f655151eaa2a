format: 1
machine: {arch: aarch64}
file: {shards: 3}
events: [arm_spe_0//]
objects: [{name: app, path: /scenario/app, symbols: [main, work, parse]}]
threads: [{tid: 5000001, comm: app}]
records:
  - spe: {cpu: 0, pc: main, op: load}
  - spe: {cpu: 1, pc: main, op: load}
