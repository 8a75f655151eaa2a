format: 1
guards: >-
  Source lines come from the line table at the link-time address, in a program and in the debug file
  of a library. Rows and frames merge by line.
origin: Written, from scenario.yaml. The ELF files are built by `make -C sources`.
defects:
  library-lines: finds no source lines or inlined frames in a small shared library
queries:
  - name: symbols
    run: report -s dso,sym --no-children -g none
    rows: 3
    facts:
      - {dso: app, sym: hash, period: 75}
      - {dso: library, sym: copy, period: 19}
      - {dso: app, sym: parse, period: 6}
  - name: lines
    perf: report -s srcline --no-children -g none
    known: {library-lines: [7.3]}
    lines:
      - '30.00% app.c:5'
      - '25.00% app.c:6'
      - '16.00% library.c:5'
      - '14.00% work.h:6'
      - '12.00% app.c:8'
      - '3.00% library.c:6'
  - name: lines-by-addr2line
    perf: report -d library -s srcline --no-children -g none --addr2line-style addr2line
    lines:
      - '16.00% library.c:5'
      - '3.00% library.c:6'
  - name: files
    perf: report -s srcfile --no-children -g none
    known: {library-lines: [7.3]}
    lines:
      - '67.00% app.c'
      - '19.00% library.c'
      - '14.00% work.h'
  - name: full-paths
    perf: report -d app -s sym,srcline --full-source-path --no-children -g none
    lines:
      - '30.00% [.] hash /src/app.c:5'
      - '8.00% [.] hash /src/work.h:6'
      - '6.00% [.] parse /src/work.h:6'
  - name: frames
    perf: report -s dso --no-children --no-inline -g folded,0,caller,srcline,period
    known: {library-lines: [7.3]}
    lines:
      - '30 main app.c:19;hash app.c:5'
      - '25 main app.c:20;hash app.c:6'
      - '12 main app.c:20;hash app.c:8'
      - '8 main app.c:19;hash work.h:6'
      - '6 main app.c:20;parse work.h:6'
      - '16 main app.c:20;parse app.c:13;copy library.c:5'
  - name: addresses
    perf: report -d app -s dso --no-children --no-inline -g folded,0,callee,address,period
    lines:
      - '25 hash app.c:6;main app.c:20'
      - '20 hash app.c:5;main app.c:19'
      - '10 hash app.c:5;main app.c:19'
  - name: branch-ends
    perf: report -b -n -s srcline_from,srcline_to
    known: {library-lines: [7.3]}
    lines:
      - '3 app.c:19 app.c:5'
      - '2 app.c:20 app.c:5'
      - '1 app.c:20 library.c:6'
  - name: script
    perf: script -F ip,sym,srcline -G --dsos app
    lines:
      - '401001 hash'
      - 'app.c:5'
      - '401010 hash'
      - 'app.c:6'
      - '401024 hash'
      - 'work.h:6'
