format: 1
guards: >-
  Stack dumps are unwound by the call frame information, a return address is looked up one byte
  earlier, and inlined functions get frames and rows of their own.
origin: Written, from scenario.yaml. The ELF files are built by `make -C sources`.
defects:
  library-lines: finds no source lines or inlined frames in a small shared library
  unwound-patterns: applies `--ignore-callees` and `--parent` to no frame that it unwinds
queries:
  - name: flat
    run: report -s dso,sym --no-children -g none
    rows: 3
    facts:
      - {dso: app, sym: hash, period: 70}
      - {dso: library, sym: copy, period: 18}
      - {dso: "[kernel.kallsyms]", sym: clear_page, period: 12}
  - name: children
    perf: report -s sym -g none --inline
    needs: [dwarf]
    known: {library-lines: [7.3]}
    lines:
      - '100.00% 0.00% [.] _start'
      - '100.00% 0.00% [.] serve'
      - '70.00% 70.00% [.] hash'
      - '30.00% 0.00% [.] mix (inlined)'
      - '25.00% 0.00% [.] stir (inlined)'
      - '18.00% 18.00% [.] copy'
      - '12.00% 0.00% [.] mix (inlined)'
      - '2.00% 0.00% [.] store::fill'
  - name: inlined
    perf: report -s comm --no-children --inline -g folded,0,caller,period
    needs: [dwarf]
    known: {library-lines: [7.3]}
    lines:
      - '40 _start;serve;hash'
      - '25 _start;serve;hash;stir (inlined);mix (inlined)'
      - '16 _start;serve;parse;copy'
      - '12 _start;serve;parse;mix (inlined);page_fault;clear_page'
      - '5 _start;serve;hash;mix (inlined)'
      - '2 _start;serve;parse;copy;store::fill'
  - name: not-inlined
    perf: report -s comm --no-children --no-inline -g folded,0,callee,period
    needs: [dwarf]
    lines:
      - '70 hash;serve;_start'
      - '18 copy;parse;serve;_start'
      - '12 clear_page;page_fault;parse;serve;_start'
    absent: ['inlined']
  - name: by-libdw
    perf: report -s comm --no-children --no-inline -g folded,0,callee,period --unwind-style libdw
    needs: [dwarf]
    lines:
      - '70 hash;serve;_start'
      - '18 copy;parse;serve;_start'
  - name: frame-lines
    perf: report -s comm --no-children --inline -g folded,0,callee,srcline,period
    needs: [dwarf]
    known: {library-lines: [7.3]}
    lines:
      - '40 hash app.c:18;serve app.c:35;_start app.c:42'
      - '25 mix app.c:6 (inlined);stir app.c:12 (inlined);hash app.c:19;serve app.c:35'
      - '16 copy library.cc:15;parse app.c:27;serve app.c:36'
      - '5 mix app.c:6 (inlined);hash app.c:20;serve app.c:36'
  - name: script
    perf: script -F ip,sym,symoff --inline --max-stack 2 --dsos app
    needs: [dwarf]
    lines:
      - 'hash+0x4'
      - 'serve+0x1f'
      - 'mix+0x24'
      - 'stir+0x24'
      - 'hash+0x24'
      - 'serve+0x1f'
    absent: ['_start']
  - name: ignored-callees
    run: report --no-children --no-inline -s sym --ignore-callees ^serve$
    absent: [{sym: hash}]
    known: {unwound-patterns: [5.10, 6.1, 6.12, 7.3]}
