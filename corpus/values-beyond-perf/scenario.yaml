format: 1
machine: {cpus: 2}
objects: [{name: app, size: 0x180000000, symbols: [main]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: main, period: 1, cpu: 5, weight: 1, addr: 0x1000, transaction: 0xff000000ff, data_src: {op: LOAD, lvl: HIT, lvl_num: L0}}
