# A core without a table of sources. A record's latency is its number.
format: 1
machine: {arch: aarch64, cpuid: "0x00000000410fd830", nodes: [{cpus: 0-1, blocks: "0-7"}, {cpus: 2-3, blocks: "8-15"}]}
events: [arm_spe_0//]
objects:
  - {name: app, path: /scenario/app, build_id: 0505050505050505050505050505050505050505, symbols: [get, put, step]}
  - {name: heap, kind: data, size: 0x2000}
threads: [{tid: 5000000, comm: first}, {tid: 5000001, pid: 5000000, comm: second}]
records:
  - spe: {pc: get, op: load, addr: heap, latency: 1, events: l1d_access|tlb_access}
  - spe: {pc: get, op: load, addr: heap, latency: 2, events: l1d_access|l1d_refill|recently_fetched}
  - spe: {pc: get, op: load, addr: heap, latency: 3, events: l1d_access|l1d_refill|l2_access}
  - spe: {pc: get, op: load, addr: heap, latency: 4, events: l1d_access|l1d_refill|l2_access|l2_miss|llc_access|snooped}
  - spe: {pc: get, op: load, addr: heap, latency: 5, events: l1d_refill|llc_access|llc_miss|tlb_access|tlb_walk}
  - spe: {pc: get, op: load, addr: heap, latency: 6, events: l1d_refill|l2_access|l2_miss|snooped|modified}
  - spe: {pc: get, op: load, addr: heap, latency: 7, events: l1d_access|l1d_refill}
  - spe: {pc: get, op: load, addr: heap, latency: 8, events: retired}
  - spe: {pc: put, op: store, addr: heap, latency: 9, events: l1d_access}
  - spe: {pc: put, op: store, addr: heap, latency: 10, events: l1d_access|l2_access}
  - spe: {pc: put, op: store, addr: heap, latency: 11, events: l1d_access|llc_access|llc_miss|remote}
