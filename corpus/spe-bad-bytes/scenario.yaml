# One bad byte lies between two records, and one inside a record.
format: 1
machine: {arch: aarch64, cpuid: "0x00000000413fd0c1", nodes: [{cpus: 0-1, blocks: "0-7"}, {cpus: 2-3, blocks: "8-15"}]}
events: [arm_spe_0//]
objects:
  - {name: app, path: /scenario/app, build_id: 0505050505050505050505050505050505050505, symbols: [get, put, step]}
  - {name: heap, kind: data, size: 0x2000}
threads: [{tid: 5000000, comm: first}, {tid: 5000001, pid: 5000000, comm: second}]
records:
  - auxtrace:
      tid: -1
      spe:
        - {pc: get, tid: 5000000, op: load, addr: heap, time: 1000}
        - ff
        - {pc: get, op: load, addr: heap, time: 2000}
        - {pc: step, op: load, bytes: ff, addr: heap, time: 3000}
        - {pc: put, op: store, addr: heap, time: 4000}
