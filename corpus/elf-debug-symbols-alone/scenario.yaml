format: 1
objects:
  - {name: real, path: /scenario/real, start: 0x400000, offset: 0, size: 0x5000}
threads:
  - {tid: 5000001, comm: app}
records:
  - {sample: {stack: [real+0x1120]}}
