# A core that extension.yaml declares. The loads take 100 cycles more than the number of their source.
format: 1
machine: {arch: aarch64, cpuid: "0x00000000410fd8e0", nodes: [{cpus: 0-1, blocks: "0-7"}, {cpus: 2-3, blocks: "8-15"}]}
events: [arm_spe_0//]
objects:
  - {name: app, path: /scenario/app, build_id: 0505050505050505050505050505050505050505, symbols: [get, put, step]}
  - {name: heap, kind: data, size: 0x2000}
threads: [{tid: 5000000, comm: first}, {tid: 5000001, pid: 5000000, comm: second}]
records:
  - {spe: {pc: get, op: load, addr: heap, events: retired, source: 0, latency: 100}, repeat: 4}
  - {spe: {pc: get, op: load, addr: heap, events: retired|late_prefetch, source: 11, latency: 111}, repeat: 2}
  - {spe: {pc: step, op: load, addr: heap, events: retired|late_prefetch, source: 15, latency: 115}}
