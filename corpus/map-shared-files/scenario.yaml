# Each sample has a period of its own, so one in the wrong row changes two sums.
format: 1
objects:
  - {name: first, start: 0x400000, symbols: [main, left]}
  - {name: second, start: 0x400000, symbols: [main, right]}
  - {name: libc, symbols: [malloc, free]}
threads:
  - {tid: 100, comm: one, maps: [first]}
  - {tid: 200, comm: two, maps: [second]}
records:
  # One library at two addresses, and twice in one process.
  - mmap2: {tid: 100, object: libc, start: 0x7f0000000000}
  - mmap2: {tid: 200, object: libc, start: 0x7f1000000000}
  - mmap: {tid: 200, object: libc, start: 0x7f2000000000}
  - sample: {tid: 100, ip: 0x7f0000000108, period: 101}
  - sample: {tid: 200, ip: 0x7f1000000108, period: 102}
  - sample: {tid: 200, ip: 0x7f2000000110, period: 103}
  - sample: {tid: 100, ip: 0x7f0000000800, period: 104}
  - sample: {tid: 200, ip: 0x7f1000000800, period: 105}
  # Two programs at one address, whose symbols have the same extents, and one name in both.
  - sample: {tid: 100, ip: 0x400008, period: 106}
  - sample: {tid: 200, ip: 0x400008, period: 107}
  - sample: {tid: 100, ip: 0x400008, period: 108}
  - sample: {tid: 200, ip: 0x400008, period: 109}
  - sample: {tid: 100, ip: 0x400108, period: 110}
  - sample: {tid: 200, ip: 0x400108, period: 111}
  # Addresses that differ only above bit 31.
  - sample: {tid: 100, ip: 0x100400008, period: 112}
  - sample: {tid: 100, ip: 0x200400008, period: 113}
  # A map of more than 4 GiB, at an offset of more than that.
  - mmap2: {tid: 100, start: 0x500000000, size: 0x200000000, offset: 0x100000000, path: /srv/huge}
  - sample: {tid: 100, ip: 0x6fffffff0, period: 114}
