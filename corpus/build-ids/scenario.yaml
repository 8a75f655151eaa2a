# perf inject and buildid-list have no --symfs, so the paths are ones that no host has.
format: 1
file: {data_offset: 4096}  # perf 5.10 keeps this offset, and its own attrs are larger
objects:
  - {name: app, path: /scenario/app, symbols: [main], build_id: a1a2a3a4a5a6a7a8a9aaabacadaeafb0b1b2b3b4}
  - {name: short.so, path: /scenario/short.so, symbols: [brief], build_id: c1c2c3c4c5c6c7c8c9cacbcccdcecfd0}
  - {name: idle.so, path: /scenario/idle.so, symbols: [unused], build_id: e1e2e3e4e5e6e7e8e9eaebecedeeeff0f1f2f3f4}
  - {kind: kernel, symbols: [schedule, idle], build_id: 1112131415161718191a1b1c1d1e1f2021222324}
threads: [{tid: 100, comm: app}]
records:
  - sample: {ip: main}
  - sample: {ip: brief}
  - sample: {ip: schedule}
