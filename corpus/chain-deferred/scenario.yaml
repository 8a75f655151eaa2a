# The kernel half of a chain ends in a cookie. The user half follows when the thread leaves the kernel.
format: 1
objects:
  - {name: app, symbols: [main, save, load]}
  - {kind: kernel, symbols: [vfs_write, vfs_read]}
threads:
  - {tid: 100, comm: app}
  - {tid: 101, pid: 100, comm: app}
records:
  - {sample: {tid: 100, stack: [vfs_write, USER_DEFERRED, 7]}, repeat: 4}
  - {sample: {tid: 101, stack: [vfs_read, USER_DEFERRED, 8]}, repeat: 3}
  - callchain_deferred: {tid: 101, cookie: 8, callchain: [load+8, main+16]}
  - callchain_deferred: {tid: 100, cookie: 7, callchain: [save+8, main+8]}
  - {sample: {tid: 100, stack: [vfs_read, USER_DEFERRED, 9]}, repeat: 2}
  - callchain_deferred: {tid: 100, cookie: 9, callchain: [main+24]}
  - sample: {tid: 100, stack: [save, main+8]}
