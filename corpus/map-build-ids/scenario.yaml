# Each sample has a period of its own, so one in the wrong row changes two sums.
format: 1
objects:
  - {name: kept, symbols: [kept_code], build_id: "0102030405060708090a0b0c0d0e0f1011121314"}
  - {name: rebuilt, symbols: [rebuilt_code], build_id: f102030405060708090a0b0c0d0e0f1011121314,
     file_build_id: "0102030405060708090a0b0c0d0e0f1011121314"}
  - {name: short, symbols: [short_code], build_id: a1a2a3a4a5a6a7a8}
  - {name: upgraded, symbols: [upgraded_code], mapped: false,
     file_build_id: "0102030405060708090a0b0c0d0e0f1011121314"}
threads:
  - {tid: 100, comm: old}
  - {tid: 200, comm: new}
records:
  - sample: {ip: kept_code, period: 101}
  - sample: {ip: rebuilt_code, period: 102}
  - sample: {ip: short_code, period: 103}
  # One path, before and after an upgrade. The file is the later one.
  - mmap2: {tid: 100, object: upgraded, build_id: f102030405060708090a0b0c0d0e0f1011121314}
  - mmap2: {tid: 200, object: upgraded, build_id: "0102030405060708090a0b0c0d0e0f1011121314"}
  - sample: {tid: 100, ip: upgraded_code+8, period: 104}
  - sample: {tid: 200, ip: upgraded_code+8, period: 105}
