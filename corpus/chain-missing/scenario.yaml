# As `perf record -e cycles/call-graph=fp/,instructions/call-graph=no/` writes it.
format: 1
events: [cycles, instructions]
objects:
  - {name: app, symbols: [main, parse, scan, walk, idle]}
  - {kind: kernel, symbols: [do_syscall, vfs_read]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {event: instructions, period: 3, ip: scan+4}
  - sample: {event: cycles, period: 6, stack: [scan+4, parse+8, main+8]}
  - sample: {event: instructions, period: 1, ip: vfs_read+4}
  - sample: {event: cycles, period: 4, stack: [walk+4, main+8]}
