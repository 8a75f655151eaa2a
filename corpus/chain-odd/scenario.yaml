# Each sample has a period of its own.
format: 1
objects:
  - {name: app, symbols: [main, parse, scan, walk, idle]}
  - {kind: kernel, symbols: [do_syscall, vfs_read]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {period: 30, stack: [scan+4, parse+8, main+8]}
  # No words at all; markers alone. The first joins a row that has chains.
  - sample: {period: 1, ip: scan+4, callchain: []}
  - sample: {period: 2, ip: idle+4, callchain: [KERNEL, USER]}
  # Before any marker the frames are the user's.
  - sample: {period: 11, ip: walk+4, callchain: [walk+4, main+8]}
  # The kernel's part is empty; the user's is.
  - sample: {period: 12, ip: parse+4, callchain: [KERNEL, USER, parse+4, main+8]}
  - sample: {period: 13, ip: vfs_read+4, callchain: [KERNEL, vfs_read+4, do_syscall+8, USER]}
  # What a broken frame pointer leaves.
  - sample: {period: 14, stack: [scan+4, 0, 0x1234, main+8]}
  # A guest's marker, or one without a meaning, discards the whole chain.
  - sample: {period: 3, ip: idle+4, callchain: [USER, idle+4, main+8, GUEST]}
  - sample: {period: 5, ip: idle+4, callchain: [USER, idle+4, main+8, -4095]}
  # The chain need not start at the sample's address.
  - sample: {period: 9, ip: idle+4, callchain: [USER, walk+4, parse+8, main+8]}
