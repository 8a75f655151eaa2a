format: 1
machine: {arch: aarch64}
file: {pipe: true, round_every: 1}
events: [arm_spe_0//]
objects: [{name: app, path: /scenario/app, symbols: [main, work, parse]}]
threads: [{tid: 5000001, comm: app}]
records:
  - spe: {cpu: 0, pc: main, op: load}
  - spe: {cpu: 1, pc: main, op: load}
  - comm: {tid: 5000001, name: app}
  - spe: {cpu: 0, pc: main, op: load}
  - comm: {tid: 5000001, name: app}
  - spe: {cpu: 0, pc: main, op: load}
  - spe: {cpu: 1, pc: main, op: load}
