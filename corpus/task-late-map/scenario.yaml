format: 1
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: 0x1000, time: 3000}
  - finished_round
  - mmap2: {start: 0x400000, size: 0x1000, path: /scenario/newer, time: 2000}
  - finished_round
  - mmap2: {start: 0x400000, size: 0x1000, path: /scenario/late, time: 1000}
