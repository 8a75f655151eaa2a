# Each sample is at the target of its newest call, which all versions of perf then take for the leaf.
format: 1
events:
  - {name: cycles, branch_sample_type: [user, call_stack]}
objects:
  - {name: app, symbols: [main, parse, scan, walk, idle]}
  - {kind: kernel, symbols: [do_syscall, vfs_read]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {period: 40, stack: [scan], branch_stack: [{from: parse+8, to: scan}, {from: main+8, to: parse}]}
  - sample:
      period: 25
      stack: [walk]
      branch_stack: [{repeat: 3, items: [{from: walk+8, to: walk}]}, {from: main+16, to: walk}]
  - sample: {period: 20, stack: [vfs_read+4, do_syscall+8, parse], branch_stack: [{from: main+8, to: parse}]}
  - sample: {period: 10, stack: [vfs_read+4, do_syscall+8], branch_stack: [{from: idle+8, to: parse}]}
  - sample: {period: 5, stack: [idle+4, main+8], branch_stack: []}
