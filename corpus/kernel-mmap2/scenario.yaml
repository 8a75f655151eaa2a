format: 1
threads:
  - {tid: 100, comm: app}
records:
  # As `perf record --buildid-mmap` writes it.
  - mmap2: {pid: -1, tid: 0, mode: kernel, start: 0xffffffff92000000, size: 0x2000, offset: 0xffffffff92000000,
            path: "[kernel.kallsyms]_text", build_id: 00112233445566778899aabbccddeeff00112233}
  - sample: {ip: 0xffffffff92001000, period: 101}
  - sample: {ip: 0xffffffff920010ff, period: 102}
  - sample: {ip: 0xffffffff92001100, period: 103}
