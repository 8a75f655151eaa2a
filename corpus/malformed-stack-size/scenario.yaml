format: 1
events:
  - {name: cycles, sample_type: [ip, tid, time, stack_user]}
objects:
  - {name: app, symbols: [main, work]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: main}, repeat: 2}
  # 8 bytes, of which 4096 are used.
  - raw: {type: 9, misc: 2, data: [main, u32: 100, u32: 100, 1_000_002_500, 8, 0, 4096]}
  - {sample: {ip: work}, repeat: 3}
