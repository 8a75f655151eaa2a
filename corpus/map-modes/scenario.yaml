# Each group of samples has its own power of two, so a row's count says which groups it holds.
# The pids are above the kernel's limit, so that no JIT map of the reading host can be theirs.
format: 1
objects:
  - {name: app, start: 0x400000, symbols: [main]}
  - {name: stripped, start: 0x500000, size: 0x1000, offset: 0x3000}
  - {name: code, kind: jit, start: 0x600000, size: 0x1000}
  - {kind: kernel, symbols: [schedule]}
  - {name: snd-hda, kind: module, symbols: [hda_interrupt]}
threads:
  - {tid: 5000000, comm: app}
records:
  - {sample: {ip: schedule}, repeat: 1}
  - {sample: {ip: hda_interrupt}, repeat: 2}
  - {sample: {ip: stripped+0x20}, repeat: 4}
  # The mode picks the maps, whatever the address.
  - {sample: {ip: 0x400010, mode: kernel}, repeat: 8}
  - {sample: {ip: 0xffffffff81001008, mode: user}, repeat: 16}
  - {sample: {ip: 0x400020, mode: hypervisor}, repeat: 32}
  # Anonymous code is named after the process that mapped it.
  - fork: {tid: 5000001, pid: 5000001}
  - {sample: {tid: 5000001, ip: code+0x40}, repeat: 64}
