format: 1
objects:
  - name: app
    path: /scenario/app
    symbols:
      - {name: outer, at: 0, size: 0x100}
      - {name: inner, at: 0x10, size: 0x10}
      - {name: later, at: 0x100, size: 0x10}
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: app+0x08, period: 1}
  - sample: {ip: app+0x18, period: 2}
  - sample: {ip: app+0x28, period: 4}
