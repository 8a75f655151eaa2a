# Arm SPE sets level numbers and peer snoops, which the older flags do not tell apart.
format: 1
machine: {arch: aarch64}
events: [memory]
objects:
  - {name: app, symbols: [main]}
  - {name: data, kind: data, path: /usr/bin/app, offset: 0x10000, symbols: [{name: table, data: true}]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: main, addr: table, weight: 10, data_src: {op: LOAD, lvl: HIT, lvl_num: L1}}, repeat: 1}
  - {sample: {ip: main, addr: table+16, weight: 10, data_src: {op: LOAD, lvl: HIT, lvl_num: L2, snoopx: PEER}}, repeat: 2}
  - {sample: {ip: main, addr: table+16, weight: 10, data_src: {op: LOAD, lvl: HIT, lvl_num: RAM, remote: 1}}, repeat: 7}
