format: 1
objects:
  - {name: shell, start: 0x400000, symbols: [prompt, spawn]}
  - {name: tool, start: 0x400000, symbols: [start, run]}
  - {name: libc, start: 0x7f0000000000, symbols: [write]}
  - {kind: kernel, symbols: [do_syscall, vfs_write]}
  - {kind: module, name: ext4, symbols: [ext4_write]}
threads:
  - {tid: 100, comm: shell, maps: [shell, libc]}
records:
  - sample: {period: 10, stack: [vfs_write+4, do_syscall+8, write+8, 0x400108, 0x400008]}
  - fork: {tid: 200, pid: 200}
  - sample: {period: 20, tid: 200, stack: [write+8, 0x400108, 0x400008]}
  - comm: {tid: 200, name: tool, exec: true}
  - mmap2: {tid: 200, object: tool}
  - ksymbol: {start: 0xffffffffa0000000, size: 0x100, kind: 1, name: bpf_prog_trace}
  # The same words as before.
  - sample: {period: 25, tid: 200, stack: [write+8, 0x400108, 0x400008]}
  - sample: {period: 5, tid: 100, stack: [write+8, 0x400108, 0x400008]}
  - sample:
      period: 40
      tid: 200
      stack: [0xffffffffa0000010, ext4_write+8, vfs_write+8, do_syscall+8, write+8, 0x400108, 0x400008]
