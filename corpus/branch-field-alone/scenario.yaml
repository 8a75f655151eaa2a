format: 1
objects:
  - {name: app, symbols: [main, work, parse, {name: tiny, size: 16}, emit]}
threads:
  - {tid: 5000001, comm: app}
records:
  - {sample: {branch_stack: [{items: [{to: parse+24}]}, {to: 0x1234}]}}
