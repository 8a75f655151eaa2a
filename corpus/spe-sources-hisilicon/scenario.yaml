# A HiSilicon core. One load from each source, in 100 cycles more than its number, and a store.
format: 1
machine: {arch: aarch64, cpuid: "0x00000000480fd060", nodes: [{cpus: 0-1, blocks: "0-7"}, {cpus: 2-3, blocks: "8-15"}]}
events: [arm_spe_0//]
objects:
  - {name: app, path: /scenario/app, build_id: 0505050505050505050505050505050505050505, symbols: [get, put, step]}
  - {name: heap, kind: data, size: 0x2000}
threads: [{tid: 5000000, comm: first}, {tid: 5000001, pid: 5000000, comm: second}]
records:
  - spe: {pc: get, op: load, events: retired, addr: heap, source: {cycle: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 13, 16, 17, 18]}, latency: {cycle: [100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 113, 116, 117, 118]}}
    repeat: 14
  - spe: {pc: put, op: store, events: retired|l1d_access, addr: heap, source: 30, latency: 5}
