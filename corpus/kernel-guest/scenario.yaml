# As `perf kvm --host --guest record` writes it.
format: 1
objects:
  - {kind: kernel, symbols: [vcpu_run]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: vcpu_run+8}, repeat: 1}
  - mmap: {pid: 900, tid: 0, mode: guest_kernel, start: kernel, size: 0x1000000, offset: kernel,
           path: "[guest.kernel.kallsyms]_text"}
  - {sample: {ip: vcpu_run+8}, repeat: 2}
  - {sample: {ip: vcpu_run+8, pid: 900, mode: guest_kernel}, repeat: 7}
