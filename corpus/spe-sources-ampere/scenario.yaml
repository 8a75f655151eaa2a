# An AmpereOne. One load from each source, in 100 cycles more than its number. The second store has
# a source that the table lacks.
format: 1
machine: {arch: aarch64, cpuid: "0x00000000c00fac40", nodes: [{cpus: 0-1, blocks: "0-7"}, {cpus: 2-3, blocks: "8-15"}]}
events: [arm_spe_0//]
objects:
  - {name: app, path: /scenario/app, build_id: 0505050505050505050505050505050505050505, symbols: [get, put, step]}
  - {name: heap, kind: data, size: 0x2000}
threads: [{tid: 5000000, comm: first}, {tid: 5000001, pid: 5000000, comm: second}]
records:
  - spe: {pc: get, op: load, events: retired, addr: heap, source: {cycle: [0, 3, 5, 7, 8, 9]}, latency: {cycle: [100, 103, 105, 107, 108, 109]}}
    repeat: 6
  - spe: {pc: put, op: store, events: retired|l1d_access, addr: heap, source: 8, latency: 5}
  - spe: {pc: put, op: store, events: retired|l1d_access, addr: heap, source: 1, latency: 6}
