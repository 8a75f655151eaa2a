# Each sample has a period of its own, so one in the wrong row changes two sums.
format: 1
machine: {arch: aarch64}
events: [page-faults]
objects:
  - {name: app, symbols: [main, {name: buffer, data: true}]}
  - {kind: kernel, start: 0xffff800008000000, size: 0x2000, mapped: false}
  - {kind: module, name: low, start: 0xffff800000c00000, mapped: false}
  - {kind: module, name: high, start: 0xffff800010000000, mapped: false}
threads:
  - {tid: 100, comm: app}
records:
  - mmap: {pid: -1, tid: 0, object: low}
  - mmap: {pid: -1, tid: 0, object: kernel}
  - mmap: {pid: -1, tid: 0, object: high}
  # Code of either mode may touch the other's data.
  - sample: {ip: kernel+0x1008, addr: buffer+8, period: 101}
  - sample: {ip: main, addr: kernel+0x1208, period: 102}
  - sample: {ip: low+8, period: 103}
  - sample: {ip: low+0x108, period: 104}
  - sample: {ip: high+8, period: 105}
  - sample: {ip: kernel+0x1108, period: 106}
  # Between them nothing is mapped.
  - sample: {ip: 0xffff800004000000, period: 107}
  - sample: {ip: 0xffff80000c000000, period: 108}
