format: 1
events:
  - {name: cycles, sample_type: [ip, tid, time, callchain]}
objects:
  - {name: app, symbols: [main, work]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: main}, repeat: 2}
  # 2^61 + 1 frames.
  - raw: {type: 9, misc: 2, data: [main, u32: 100, u32: 100, 1_000_002_500, 0x2000000000000001, main]}
  - {sample: {ip: work}, repeat: 3}
