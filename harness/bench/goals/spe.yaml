# 2M Arm SPE records of four threads on four CPUs, in 1,000 functions. Most are loads and stores.
format: 1
machine: {arch: aarch64, cpuid: "0x00000000413fd0c1", nodes: [{cpus: 0-3, blocks: "0-7"}]}
events: [arm_spe_0//]
objects:
  - {name: app, symbols: [{name: f, count: 1000, label: code}]}
  - {name: heap, kind: data, size: 0x40000}
threads: [{tid: 5000100, comm: app}, {tid: 5000101, pid: 5000100, comm: app, count: 3}]
file: {round_every: 20000}
records:
  - pick:
      - spe: {cpu: {pick: 0..3}, tid: {pick: 5000100..5000103}, pc: {zipf: code, step: 64}, op: {pick: [load, load, store]},
              events: retired|l1d_access|tlb_access, latency: {pick: 4..8}, addr: {zipf: heap, step: 16}, source: 0}
      - spe: {cpu: {pick: 0..3}, tid: {pick: 5000100..5000103}, pc: {zipf: code, step: 64}, op: load,
              events: retired|l1d_access|l1d_refill|tlb_access|llc_access, latency: {pick: 30..60},
              addr: {zipf: heap, step: 16}, source: {pick: [8, 9, 11]}}
      - spe: {cpu: {pick: 0..3}, tid: {pick: 5000100..5000103}, pc: {zipf: code, step: 64}, op: conditional_branch,
              events: retired, latency: {pick: 1..9}, target: {zipf: code, step: 64}}
    repeat: 2_000_000
