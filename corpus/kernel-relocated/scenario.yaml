# Each sample has a period of its own, so one in the wrong row changes two sums.
# symbols/kallsyms is of another boot, with _text at 0xffffffff81000000.
format: 1
events: [page-faults]
objects:
  - {kind: kernel, start: 0xffffffff9a200000, size: 0x4000}
  - {kind: module, name: net}
threads:
  - {tid: 100, comm: app}
records:
  # A symbol reaches to the next. Of aliases, the last listed is kept.
  - sample: {ip: kernel+0x1000, addr: kernel+0x2000, period: 101}
  - sample: {ip: kernel+0x10ff, addr: kernel+0x2108, period: 102}
  - sample: {ip: kernel+0x1100, addr: kernel+0x2208, period: 103}
  - sample: {ip: kernel+0x1200, addr: kernel+0x2308, period: 104}
  - sample: {ip: kernel+0x1300, addr: kernel+0x2408, period: 105}
  - sample: {ip: kernel+0x1404, period: 106}
  - sample: {ip: kernel+0x150f, period: 107}
  - sample: {ip: kernel+0x1510, period: 108}
  # A mapping symbol is passed over.
  - sample: {ip: kernel+0x1584, period: 109}
  - sample: {ip: kernel+0x3004, period: 110}
  - sample: {ip: kernel+0x4, period: 111}
  # Modules do not move with the kernel.
  - sample: {ip: net+8, period: 112}
  # Where the kernel was when kallsyms was read, nothing is mapped.
  - sample: {ip: 0xffffffff81001000, period: 113}
