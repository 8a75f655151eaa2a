# symbols/vmlinux is linked at 0xffffffff81000000.
format: 1
events: [page-faults]
objects:
  - {kind: kernel, start: 0xffffffff9a200000, size: 0x1000}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {period: 40, ip: kernel+0x100, addr: kernel+0x804}
  - sample: {period: 5, ip: kernel+0x17f}
  - sample: {period: 7, ip: kernel+0x180}
  - sample: {period: 25, ip: kernel+0x208}
  - sample: {period: 13, ip: kernel+0x308}
  - sample: {period: 10, ip: kernel+0xc08}
