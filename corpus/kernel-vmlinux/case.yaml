format: 1
guards: >-
  The symbols and lines of a vmlinux move to where the capture says the kernel was, and unlike those
  of kallsyms they have sizes.
origin: Written, from scenario.yaml. The ELF files are built by `make -C sources`.
queries:
  - name: symbols
    perf: report -s sym
    departs: with a vmlinux, perf shows an address without a symbol as a file offset
    lines:
      - '45.00% [k] schedule'
      - '25.00% [k] tick'
      - '13.00% [k] _ZN4core4idleEv'
      - '10.00% [k] start_kernel'
      - '7.00%'
  - name: lines
    perf: report -s sym,srcline --demangle-kernel -m
    departs: with a vmlinux, perf shows an address without a symbol as a file offset
    lines:
      - '45.00% [k] schedule kernel.s:13'
      - '25.00% [k] tick kernel.s:15'
      - '13.00% [k] core::idle'
  - name: ignored
    perf: report -s sym --ignore-vmlinux
    lines:
      - '40.00%'
    absent: ['schedule']
  - name: offsets
    perf: script -F addr,ip,sym,symoff
    lines:
      - 'ffffffff9a200804 jiffies+0x4 ffffffff9a200100 schedule+0x0'
      - 'ffffffff9a20017f schedule+0x7f'
      - 'ffffffff9a200180 [unknown]'
      - 'ffffffff9a200c08 start_kernel+0x8'
