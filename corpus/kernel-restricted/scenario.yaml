format: 1
threads:
  - {tid: 100, comm: app}
records:
  # As a recorder writes it under kptr_restrict: start, size and offset are 0.
  - mmap: {pid: -1, tid: 0, mode: kernel, path: "[kernel.kallsyms]_text"}
  - sample: {ip: 0xffffffff81001000, period: 101}
  - sample: {ip: 0xffffffff810010ff, period: 102}
  - sample: {ip: 0xffffffff81001100, period: 103}
