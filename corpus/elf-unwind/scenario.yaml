# As `perf record --call-graph dwarf` writes it. The registers are ax, bx, cx, dx, si, di, bp, sp and ip.
# Each stack ends with the frame of `serve`: a spare word, then the saved bp, at which bp points.
format: 1
events:
  - name: cycles
    sample_type: [ip, tid, time, period, callchain, regs_user, stack_user]
    flags: [exclude_callchain_user]
objects:
  - {name: app, start: 0x401000, stub: false, symbols: [hash, parse, serve, _start]}
  - {name: app_head, path: /usr/bin/app, start: 0x400000, offset: 0, prot: read}
  - {name: app_tables, path: /usr/bin/app, start: 0x402000, offset: 0x2000, prot: read}
  - {name: library, start: 0x7f0000001000, stub: false, symbols: [copy]}
  - {name: library_head, path: /usr/bin/library, start: 0x7f0000000000, offset: 0, prot: read}
  - {name: library_tables, path: /usr/bin/library, start: 0x7f0000002000, offset: 0x2000, prot: read}
  - {kind: kernel, symbols: [page_fault, clear_page]}
threads:
  - {tid: 100, comm: app}
records:
  - sample:
      period: 40
      ip: hash+0x04
      regs_user: {values: [0, 0, 0, 0, 0, 0, 0x7ffc00001010, 0x7ffc00001000, hash+0x04]}
      stack_user: {data: [serve+0x20, 0, 0, _start+0x10, 0]}
  # In mix, inlined in stir, inlined in hash; then in the mix that hash holds itself.
  - sample:
      period: 25
      ip: hash+0x24
      regs_user: {values: [0, 0, 0, 0, 0, 0, 0x7ffc00001010, 0x7ffc00001000, hash+0x24]}
      stack_user: {data: [serve+0x20, 0, 0, _start+0x10, 0]}
  - sample:
      period: 5
      ip: hash+0x34
      regs_user: {values: [0, 0, 0, 0, 0, 0, 0x7ffc00001010, 0x7ffc00001000, hash+0x34]}
      stack_user: {data: [serve+0x30, 0, 0, _start+0x10, 0]}
  # The call was the last instruction of line 27.
  - sample:
      period: 16
      ip: copy+0x14
      regs_user: {values: [0, 0, 0, 0, 0, 0, 0x7ffc00001038, 0x7ffc00001000, copy+0x14]}
      stack_user: {data: [0, parse+0x20, 0, 0, 0, serve+0x30, 0, 0, _start+0x10, 0]}
  - sample:
      period: 2
      ip: copy+0x24
      regs_user: {values: [0, 0, 0, 0, 0, 0, 0x7ffc00001038, 0x7ffc00001000, copy+0x24]}
      stack_user: {data: [0, parse+0x20, 0, 0, 0, serve+0x30, 0, 0, _start+0x10, 0]}
  - sample:
      period: 12
      stack: [clear_page+8, page_fault+8]
      regs_user: {values: [0, 0, 0, 0, 0, 0, 0x7ffc00001028, 0x7ffc00001000, parse+0x24]}
      stack_user: {data: [0, 0, 0, serve+0x30, 0, 0, _start+0x10, 0]}
