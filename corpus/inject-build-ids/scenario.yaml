# perf inject has no --symfs, so the paths are ones that no host has.
format: 1
machine: {cpus: 2}
file: {data_offset: 4096}  # perf 5.10 keeps this offset, and its own attrs are larger
objects:
  - {name: app, path: /scenario/app, symbols: [main]}
  - {name: leaf.so, path: /scenario/leaf.so, symbols: [leaf]}
  - {name: idle.so, path: /scenario/idle.so, symbols: [unused]}
threads: [{tid: 100, comm: app}]
records:
  # app is only ever a caller.
  - sample: {period: 701, cpu: 1, stack: [leaf+1, main+2]}
  - comm: {name: renamed}
  - sample: {period: 702, stack: [leaf+3, main+4]}
  - exit: {tid: 100}
