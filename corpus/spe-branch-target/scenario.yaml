format: 1
machine: {arch: aarch64, cpuid: "0x00000000413fd0c1"}
events: [arm_spe_0//]
objects: [{name: app, symbols: [main, work]}]
threads: [{tid: 5000001, comm: app}]
records:
  - spe: {pc: main, op: load, events: l1d_access, addr: 0x1000, source: 0, latency: 1}
  - spe: {pc: main+4, op: conditional_branch, events: retired, target: work, latency: 2}
