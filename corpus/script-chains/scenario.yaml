format: 1
objects:
  - {name: app, symbols: [main, parse, scan]}
  - {name: libc.so, path: /usr/lib/libc.so, symbols: [read_file]}
  - {kind: kernel, symbols: [sys_read, copy_page, idle]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {period: 701, stack: [copy_page+1, sys_read+2, read_file+3, parse+4, main+5]}
  - sample: {period: 702, stack: [scan+6, scan+7, 0x1234, main+8]}
  - sample: {period: 703, ip: parse+9, callchain: []}
