format: 1
machine: {cpus: 2, host: recorder, release: 6.0.0-test, cpuid: "Vendor,1,2,3", cpu_description: 'A "fast" CPU',
          perf_version: 6.0.0, command: [perf, record, -g]}
events: [cycles, {name: "disk:request", fields: {sector: u64}}]
objects:
  # perf data convert has no --symfs, and finds the symbols by build id.
  - {name: app, path: /scenario/app, symbols: [main, work], build_id: a1a2a3a4a5a6a7a8a9aaabacadaeafb0b1b2b3b4}
threads:
  - {tid: 100, comm: app}
  - {tid: 101, pid: 100, comm: "a\\b\"c\td"}
records:
  - sample: {time: 5_000_000_002, tid: 101, cpu: 1, stack: [work+0x10, main+0x20]}
  - sample: {time: 5_000_000_001, tid: 100, cpu: 0, stack: [main+0x30]}
  - sample: {time: 5_000_000_003, event: "disk:request", stack: [main+0x40], fields: {sector: 77}}
