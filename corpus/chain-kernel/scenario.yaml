format: 1
objects:
  - {name: app, symbols: [main, save, load]}
  - {name: libc.so.6, path: /usr/lib/libc.so.6, symbols: [write, read]}
  - {kind: kernel, symbols: [do_syscall, vfs_write, vfs_read, copy_user]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {stack: [copy_user, vfs_write+8, do_syscall+8, write+8, save+8, main+8]}, repeat: 9}
  - {sample: {stack: [copy_user, vfs_read+8, do_syscall+8, read+8, load+8, main+16]}, repeat: 5}
  - {sample: {stack: [do_syscall, write+8, save+8, main+8]}, repeat: 3}
  - {sample: {stack: [save, main+8]}, repeat: 2}
  # A guest's marker discards the chain, but not the sample.
  - {sample: {ip: load, callchain: [GUEST, USER, load, main+16]}, repeat: 1}
