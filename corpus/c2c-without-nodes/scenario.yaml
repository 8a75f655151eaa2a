format: 1
file: {short_header: true}
objects: [{name: app, path: /scenario/app, symbols: [main, work, parse]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: main, cpu: 0, addr: 0x1000, weight: 7, data_src: {op: LOAD, lvl: [L3, HIT], snoop: HITM}}
