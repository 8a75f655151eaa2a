# As `perf record --per-thread` writes it: no event has times, and context packets do not count.
format: 1
machine: {arch: aarch64, cpuid: "0x00000000413fd0c1", nodes: [{cpus: 0-1, blocks: "0-7"}, {cpus: 2-3, blocks: "8-15"}]}
events: [{name: arm_spe_0//, sample_type: [ip, tid, data_src, identifier]}]
objects:
  - {name: app, path: /scenario/app, build_id: 0505050505050505050505050505050505050505, symbols: [get, put, step]}
  - {name: heap, kind: data, size: 0x2000}
threads: [{tid: 5000000, comm: first}, {tid: 5000001, pid: 5000000, comm: second}]
spe: {per_thread: true, time_conv: none}
records:
  - auxtrace:
      tid: 5000001
      cpu: -1
      spe: [{pc: get, tid: 5000000, op: load, addr: heap}, {pc: get, op: load, addr: heap}, {pc: put, op: store, addr: heap}]
