# What a recorder writes about itself, before the first sample.
format: 1
machine: {cpus: 8}
events:
  - {name: cycles, ids: [0x11, 0x12]}
  - {name: instructions, ids: [0x21]}
objects:
  - {name: app, symbols: [main]}
threads:
  - {tid: 300, comm: app}
records:
  - time_conv: {shift: 31, multiplier: 0x01020304, zero: 0x0506070809, data: [0x0a0b, 0xffff, u8: 1, u8: 1, hex: "000000000000"]}
  # For each id: its ring buffer, CPU and thread.
  - id_index: {count: 3, data: [0x11, 0, 2, 300, 0x12, 1, 5, 300, 0x21, 0, 2, 301]}
  - thread_map: {count: 2, data: [300, text: app, 0, 301, text: worker, 0]}
  # A list of CPUs; a range; a mask of 32-bit words.
  - cpu_map: {kind: 0, data: [u16: 2, u16: 2, u16: 5]}
  - cpu_map: {kind: 2, data: [u8: 0, u8: 0, u16: 1, u16: 6]}
  - cpu_map: {kind: 1, data: [u16: 1, u16: 4, u32: 0x8b, hex: "000000000000"]}
  - finished_init
  - sample: {event: cycles, id: 0x12, ip: main, period: 3}
  - sample: {event: instructions, ip: main, period: 5}
