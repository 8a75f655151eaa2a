format: 1
threads:
  - {tid: 100, comm: app}
records:
  # The offset is the address of _stext, which is 0x100 past _text.
  - mmap: {pid: -1, tid: 0, mode: kernel, start: 0xffffffff80400000, size: 0x2000, offset: 0xffffffff80400100,
           path: "[kernel.kallsyms]_stext"}
  - sample: {ip: 0xffffffff80401000, period: 101}
  - sample: {ip: 0xffffffff804010ff, period: 102}
  - sample: {ip: 0xffffffff80401100, period: 103}
