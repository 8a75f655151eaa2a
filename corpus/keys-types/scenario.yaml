# Each sample is at a function's first instruction. sources/app.c says which member that touches.
format: 1
objects:
  - name: app
    start: 0x401000
    build_id: 0707070707070707070707070707070707070707
    stub: false
    symbols: [head, length, tail, value, set_value]
threads:
  - {tid: 100, comm: app}
records:
  - sample: {period: 30, ip: head}
  - sample: {period: 8, ip: length}
  - sample: {period: 22, ip: tail}
  - sample: {period: 25, ip: value}
  - sample: {period: 15, ip: set_value}
