# Each thread writes a word of its own in one cache line, and loads it back from its peer. SPE gives
# the stores no level. The line at heap+0x100 is private.
format: 1
machine: {arch: aarch64, cpuid: "0x00000000413fd0c1", nodes: [{cpus: 0-1, blocks: "0-7"}, {cpus: 2-3, blocks: "8-15"}]}
events: [arm_spe_0//]
objects:
  - {name: app, path: /scenario/app, build_id: 0505050505050505050505050505050505050505, symbols: [get, put, step]}
  - {name: heap, kind: data, size: 0x2000}
threads: [{tid: 5000000, comm: first}, {tid: 5000001, pid: 5000000, comm: second}]
records:
  - repeat: 6
    records:
      - spe: {cpu: 0, tid: 5000000, pc: put, op: store, events: l1d_access, addr: heap+0x40, latency: 4}
      - spe: {cpu: 2, tid: 5000001, pc: get, op: load, events: l1d_access|l1d_refill, addr: heap+0x48, source: 13, latency: 300}
  - repeat: 3
    records:
      - spe: {cpu: 2, tid: 5000001, pc: put+4, op: store, events: l1d_access, addr: heap+0x48, latency: 4}
      - spe: {cpu: 0, tid: 5000000, pc: get+4, op: load, events: l1d_access|l1d_refill, addr: heap+0x40, source: 9, latency: 80}
  - {spe: {cpu: 1, pc: step, op: load, events: l1d_access, addr: heap+0x100, source: 0, latency: 4}, repeat: 2}
