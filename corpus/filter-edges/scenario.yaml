# The periods add up to 1000, and most are powers of two, so that a sum names its samples. Names and ids
# are prefixes of each other, CPUs lie on both sides of 64, and times a nanosecond from whole seconds.
format: 1
machine: {cpus: 66}
features: {SAMPLE_TIME: [1_000_000_000, 11_000_000_000]}
objects:
  - {name: db, size: 0x1000, symbols: [read_row, write_row]}
  - {name: db.so, path: /usr/lib/db.so, symbols: [read, read_all]}
  - {kind: kernel, symbols: [vfs_read, schedule, idle]}
threads:
  - {tid: 100, comm: db}
  - {tid: 101, pid: 100, comm: db-io}
  - {tid: 1000, comm: web}
  - {tid: 1001, pid: 1000, comm: web}
  - {tid: 10, comm: d}
records:
  - sample: {period: 1, time: 1_000_000_000, tid: 100, cpu: 0, ip: read_row}
  - sample: {period: 2, time: 1_999_999_999, tid: 101, cpu: 1, ip: read}
  - sample: {period: 4, time: 2_000_000_000, tid: 1000, cpu: 2, ip: read_row+8}
  - sample: {period: 8, time: 2_000_000_001, tid: 10, cpu: 3, ip: read_all}
  - sample: {period: 16, time: 3_000_000_000, tid: 101, cpu: 4, ip: vfs_read}
  - sample: {period: 32, time: 3_000_000_001, tid: 100, cpu: 63, ip: db+0x800}
  - sample: {period: 64, time: 5_000_000_000, tid: 1000, cpu: 64, ip: read}
  - sample: {period: 128, time: 6_000_000_000, tid: 100, cpu: 65, ip: 0x1234}
  - sample: {period: 250, time: 9_000_000_000, tid: 1001, cpu: 1, ip: write_row}
  - sample: {period: 495, time: 11_000_000_000, tid: 10, cpu: 0, ip: schedule}
