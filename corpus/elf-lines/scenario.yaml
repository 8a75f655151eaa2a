# sources/ says which line each 16 bytes of a function belong to.
format: 1
features: {BRANCH_STACK: none}
objects:
  - {name: app, start: 0x401000, stub: false, symbols: [hash, parse, main]}
  - {name: library, start: 0x7f0000001000, stub: false, symbols: [copy]}
threads:
  - {tid: 100, comm: app}
records:
  # Two addresses of app.c:5.
  - sample: {period: 10, stack: [hash+0x01, main+0x04], branch_stack: [{from: main+0x04, to: hash+0x01}]}
  - sample: {period: 20, stack: [hash+0x0f, main+0x08], branch_stack: [{from: main+0x08, to: hash+0x0f}]}
  - sample: {period: 25, stack: [hash+0x10, main+0x14], branch_stack: [{from: main+0x08, to: hash+0x01}]}
  # work.h:6, inlined in two functions.
  - sample: {period: 8, stack: [hash+0x24, main+0x04], branch_stack: [{from: main+0x14, to: hash+0x01}]}
  - sample: {period: 6, stack: [parse+0x14, main+0x14], branch_stack: [{from: main+0x14, to: hash+0x01}]}
  - sample: {period: 12, stack: [hash+0x34, main+0x14], branch_stack: [{from: main+0x14, to: copy+0x14}]}
  - sample: {period: 16, stack: [copy+0x04, parse+0x04, main+0x14]}
  - sample: {period: 3, stack: [copy+0x14, parse+0x04, main+0x14]}
