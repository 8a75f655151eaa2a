format: 1
objects:
  - {name: app, symbols: [main, work, parse, {name: tiny, size: 16}, emit]}
threads:
  - {tid: 5000001, comm: app}
