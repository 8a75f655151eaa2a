format: 1
file: {pipe: true}
machine: {cpus: 2}
events: [cycles, {name: instructions, sample_period: 4001}]
objects:
  # perf inject has no --symfs, so the path is one that no host has.
  - {name: app, path: /scenario/app, symbols: [main, work]}
threads: [{tid: 100, comm: app}]
records:
  - sample: {time: 2_000_000_000, period: 702, cpu: 1, ip: work+2, event: instructions}
  - sample: {time: 1_000_000_000, period: 701, cpu: 0, ip: main+1}
  - finished_round
  - sample: {time: 3_000_000_000, period: 703, cpu: 0, ip: main+3}
