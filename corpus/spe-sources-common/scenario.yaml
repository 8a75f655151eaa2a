# A Neoverse N1. One load from each source, in 100 cycles more than its number, and a store.
format: 1
machine: {arch: aarch64, cpuid: "0x00000000413fd0c1", nodes: [{cpus: 0-1, blocks: "0-7"}, {cpus: 2-3, blocks: "8-15"}]}
events: [arm_spe_0//]
objects:
  - {name: app, path: /scenario/app, build_id: 0505050505050505050505050505050505050505, symbols: [get, put, step]}
  - {name: heap, kind: data, size: 0x2000}
threads: [{tid: 5000000, comm: first}, {tid: 5000001, pid: 5000000, comm: second}]
records:
  - spe: {pc: get, op: load, events: retired, addr: heap, source: {cycle: [0, 8, 9, 10, 11, 12, 13, 14]}, latency: {cycle: [100, 108, 109, 110, 111, 112, 113, 114]}}
    repeat: 8
  - spe: {pc: put, op: store, events: retired|l1d_access, addr: heap, source: 0, latency: 5}
