format: 1
objects:
  - {name: app, symbols: [scan, flush]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: scan, weight: 100, data_src: {op: LOAD, lvl: RAM|HIT, lvl_num: RAM, region: MEM0}}, repeat: 4}
  - {sample: {ip: scan, weight: 300, data_src: {op: LOAD, lvl: RAM1|HIT, lvl_num: RAM, region: MEM7, remote: 1, hops: SOCKET}}, repeat: 3}
  - {sample: {ip: scan, weight: 50, data_src: {op: LOAD, lvl: CACHE1|HIT, lvl_num: L3, region: OTHER_SHARED, remote: 1, hops: NODE, snoopx: FWD, blk: DATA}}, repeat: 2}
  - sample: {ip: flush, weight: 600, data_src: {op: STORE, lvl: IO|HIT, lvl_num: IO, region: MMIO}}
