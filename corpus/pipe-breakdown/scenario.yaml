format: 1
file: {pipe: true}
objects: [{name: app, symbols: [main, work]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: main, weight: 1, addr: 0x1000, data_src: {op: LOAD, lvl: L1|HIT}}
