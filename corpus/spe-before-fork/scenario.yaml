format: 1
machine: {arch: aarch64, nodes: [{cpus: 0-1, blocks: 0-1}]}
events: [arm_spe_0//]
objects: [{name: app, path: /scenario/app, symbols: [main, work, parse]}]
threads: [{tid: 5000001, comm: app}]
records:
  - spe: {cpu: 0, tid: 5000021, pc: main, op: store, addr: 0x1000, events: [retired, l1d_access]}
  - fork: {tid: 5000021, ptid: 5000001}
