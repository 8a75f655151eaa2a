# Version 2 of the info names each CPU's core: a Neoverse N1, an AmpereOne, and two without a table,
# of which one can filter on snoops. Each loads from source 8, in as many cycles as its number plus 1.
format: 1
machine: {arch: aarch64, cpuid: "0x00000000413fd0c1", nodes: [{cpus: 0-1, blocks: "0-7"}, {cpus: 2-3, blocks: "8-15"}]}
events: [arm_spe_0//]
objects:
  - {name: app, path: /scenario/app, build_id: 0505050505050505050505050505050505050505, symbols: [get, put, step]}
  - {name: heap, kind: data, size: 0x2000}
threads: [{tid: 5000000, comm: first}, {tid: 5000001, pid: 5000000, comm: second}]
spe:
  cpus: [{midr: 0x413fd0c1}, {midr: 0xc00fac40}, {midr: 0x410fd830}, {midr: 0x410fd830, filter: snooped}]
records:
  - spe: {cpu: {cycle: 0..3}, pc: get, op: load, events: llc_access, addr: heap, source: 8, latency: {cycle: 1..4}}
    repeat: 4
