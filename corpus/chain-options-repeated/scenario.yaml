format: 1
objects:
  - {name: app, path: /scenario/app, symbols: [main, work]}
  - {name: library, path: /scenario/library, symbols: [malloc]}
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {stack: [work, main+8]}
  - sample: {stack: [malloc]}
