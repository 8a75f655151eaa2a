format: 1
objects:
  - {name: app, symbols: [main, loop]}
  - {name: libc, symbols: [read]}
  - {kind: kernel, symbols: [entry, do_syscall]}
threads:
  - {tid: 100, comm: app}
records:
  # A sample in the kernel has branches of the user's, and the other way round.
  - sample:
      ip: do_syscall+4
      hw_index: 2
      branch_stack:
        - {from: entry+8, to: do_syscall, predicted: 1, cycles: 3, type: CALL}
        - {from: read+8, to: entry, mispred: 1, cycles: 300, type: SYSCALL}
        - {from: main+8, to: read, predicted: 1, in_tx: 1, cycles: 0x102, type: IND_CALL}
  - sample: {ip: main+4, branch_stack: []}
  - sample:
      ip: loop+4
      branch_stack:
        - {repeat: 4, items: [{from: loop+32, to: loop, predicted: 1, cycles: 1, type: COND}]}
        - {repeat: 2, items: [{from: do_syscall+8, to: read+10, mispred: 1, abort: 1, cycles: 9, type: SYSRET}]}
        # Unused entries, and a target that is not mapped.
        - {repeat: 3, items: [{from: 0, to: 0}]}
        - {from: main+16, to: 0x1234, predicted: 1}
