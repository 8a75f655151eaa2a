# Four functions called `init`: two in app, one in a library and one in the kernel. app's main and the
# library's `open` have the same offset and size. The periods add up to 1000.
format: 1
objects:
  - name: app
    size: 0x1000
    symbols: [main, {name: init, label: first}, {name: init, label: second}]
  - name: libio.so
    path: /usr/lib/libio.so
    size: 0x1000
    symbols: [open, {name: init, label: shared}]
  - {kind: kernel, symbols: [{name: init, label: inner}, idle]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {period: 20, stack: [inner, shared+8, main+8]}
  - sample: {period: 400, stack: [first, main+8]}
  - sample: {period: 250, stack: [second, main+8]}
  - sample: {period: 180, stack: [shared, main+8]}
  - sample: {period: 80, stack: [open+8]}
  - sample: {period: 10, stack: [main+8]}
  # Callers without a symbol: two places in app, and the first one's offset in the library.
  - sample: {period: 35, stack: [first, app+0x800]}
  - sample: {period: 17, stack: [first, app+0x801]}
  - sample: {period: 8, stack: [first, libio.so+0x800]}
