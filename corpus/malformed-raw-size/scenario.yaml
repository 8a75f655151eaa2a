format: 1
events:
  - {name: cycles, sample_type: [ip, tid, time, raw]}
objects:
  - {name: app, symbols: [main, work]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: main}, repeat: 2}
  # 4 GiB less 4 bytes.
  - raw: {type: 9, misc: 2, data: [main, u32: 100, u32: 100, 1_000_002_500, u32: 0xfffffffc, u32: 0]}
  - {sample: {ip: work}, repeat: 3}
