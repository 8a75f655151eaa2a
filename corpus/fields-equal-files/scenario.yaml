format: 1
objects:
  - {name: app, symbols: [main, work, parse, {name: tiny, size: 16}, emit]}
  - {name: libc.so.6, path: /usr/lib/libc.so.6, start: 0x7f0000200000, offset: 0x1000, symbols: [malloc, memcpy, sleep]}
records:
  - {sample: {ip: parse+0}}
  - {sample: {ip: malloc+0}}
