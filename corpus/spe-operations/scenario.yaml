# Branches, vector arithmetic and one load. A record's latency is its number.
format: 1
machine: {arch: aarch64, cpuid: "0x00000000413fd0c1", nodes: [{cpus: 0-1, blocks: "0-7"}, {cpus: 2-3, blocks: "8-15"}]}
events: [arm_spe_0//]
objects:
  - {name: app, path: /scenario/app, build_id: 0505050505050505050505050505050505050505, symbols: [get, put, step]}
  - {name: heap, kind: data, size: 0x2000}
threads: [{tid: 5000000, comm: first}, {tid: 5000001, pid: 5000000, comm: second}]
records:
  - spe: {pc: get, op: load, events: l1d_access, addr: heap+0x40, source: 0, latency: 1}
  - {spe: {pc: get+4, op: conditional_branch, events: mispredicted, target: put, latency: 2}, repeat: 4}
  - {spe: {pc: put, op: call, events: retired, target: step, latency: 3}, repeat: 3}
  - {spe: {pc: step, op: return, events: retired, target: put+4, latency: 4}, repeat: 2}
  - {spe: {pc: step+4, op: sve_predicated, events: partial_predicate, latency: 5}, repeat: 5}
