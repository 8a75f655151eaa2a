format: 1
objects:
  - {name: app, symbols: [leaf, walk, exact, last_kept, dropped, read, main]}
  - {kind: kernel, symbols: [do_syscall, vfs_read]}
threads:
  - {tid: 100, comm: app}
records:
  # 127 frames and two markers; 128 frames and one.
  - sample: {period: 5, stack: [vfs_read, leaf, {repeat: 124, items: [walk]}, exact]}
  - sample: {period: 3, stack: [leaf, {repeat: 125, items: [walk]}, last_kept, dropped]}
  - sample: {period: 2, stack: [vfs_read, do_syscall, read, main]}
