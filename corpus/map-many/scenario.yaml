format: 1
objects:
  - {name: even, mapped: false, symbols: [even_code]}
  - {name: odd, mapped: false, symbols: [odd_code]}
threads:
  - {tid: 100, comm: app}
records:
  # 300 maps side by side, of two files in turn: the odd ones are announced first, and the even ones
  # fill the gaps from three places at once.
  - {mmap2: {object: odd, start: {cycle: 0x10001000.., step: 0x2000}}, repeat: 150}
  - repeat: 50
    records:
      - mmap2: {object: even, start: {cycle: 0x100c8000.., step: 0x2000}}
      - mmap2: {object: even, start: {cycle: 0x10000000.., step: 0x2000}}
      - mmap2: {object: even, start: {cycle: 0x10064000.., step: 0x2000}}
  # Tids 256 apart, which a table of threads may put in one bucket.
  - {comm: {pid: 100, tid: {cycle: 356.., step: 512}, name: red}, repeat: 150}
  - {comm: {pid: 100, tid: {cycle: 612.., step: 512}, name: blue}, repeat: 150}
  - {sample: {pid: 100, tid: {cycle: 356.., step: 256}, ip: {cycle: 0x10000008.., step: 0x1000}, period: {cycle: [2, 3]}}, repeat: 300}
