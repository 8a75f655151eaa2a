format: 1
objects:
  - {kind: kernel, size: 0x3000}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {ip: kernel+0x1008, period: 101}
  - mmap: {pid: -1, tid: 0, mode: kernel, start: 0xfffffe0000006000, size: 0x1000,
           offset: 0xffffffff81002000, path: __entry_SYSCALL_64_trampoline}
  - mmap: {pid: -1, tid: 0, mode: kernel, start: 0xfffffe0000032000, size: 0x1000,
           offset: 0xffffffff81002000, path: __entry_SYSCALL_64_trampoline}
  - sample: {ip: 0xfffffe0000006008, period: 102}
  - sample: {ip: 0xfffffe0000032008, period: 103}
