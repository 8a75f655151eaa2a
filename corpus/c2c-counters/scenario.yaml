# One cache line takes every kind of access, each a different number of times. The rest have no line
# that is shown, and count only in the summary.
format: 1
events: [memory]
objects:
  - {name: app, symbols: [load, store]}
  - {name: heap, kind: data, start: 0x7f0000000000, size: 0x1000}
threads:
  - {tid: 5000000, comm: app}
records:
  - {repeat: 1, sample: {ip: load, addr: heap, weight: 10, data_src: {op: LOAD, lvl: LFB|HIT}}}
  - {repeat: 2, sample: {ip: load, addr: heap, weight: 10, data_src: {op: LOAD, lvl: L1|HIT, lock: LOCKED}}}
  - {repeat: 3, sample: {ip: load, addr: heap, weight: 10, data_src: {op: LOAD, lvl: L2|HIT, blk: DATA}}}
  - {repeat: 4, sample: {ip: load, addr: heap, weight: 10, data_src: {op: LOAD, lvl: L3|HIT, blk: ADDR}}}
  - {repeat: 5, sample: {ip: load, addr: heap, weight: {cycle: 50..54}, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}}
  - {repeat: 6, sample: {ip: load, addr: heap, weight: 10, data_src: {op: LOAD, lvl: RAM|HIT, snoop: HIT}}}
  - {repeat: 7, sample: {ip: load, addr: heap, weight: 10, data_src: {op: LOAD, lvl: RAM|HIT, snoop: MISS}}}
  - {repeat: 8, sample: {ip: load, addr: heap, weight: 10, data_src: {op: LOAD, lvl: RAM1|HIT, snoop: HIT}}}
  - {repeat: 9, sample: {ip: load, addr: heap, weight: 10, data_src: {op: LOAD, lvl: RAM2|HIT, snoop: MISS}}}
  - {repeat: 10, sample: {ip: load, addr: heap, weight: 10, data_src: {op: LOAD, lvl: CACHE1|HIT, snoop: HIT}}}
  - {repeat: 11, sample: {ip: load, addr: heap, weight: {cycle: 300..310}, data_src: {op: LOAD, lvl: CACHE2|HIT, snoop: HITM}}}
  - {repeat: 12, sample: {ip: load, addr: heap, weight: 70, data_src: {op: LOAD, lvl: L2|HIT, snoopx: PEER}}}
  - {repeat: 13, sample: {ip: load, addr: heap, weight: 70, data_src: {op: LOAD, lvl: L3|HIT, snoopx: PEER}}}
  - {repeat: 14, sample: {ip: load, addr: heap, weight: 500, data_src: {op: LOAD, lvl: CACHE1|HIT, snoopx: PEER}}}
  - {repeat: 15, sample: {ip: load, addr: heap, weight: 10, data_src: {op: LOAD, lvl: UNC|HIT}}}
  - {repeat: 16, sample: {ip: load, addr: heap, weight: 10, data_src: {op: LOAD, lvl: IO|HIT}}}
  - {repeat: 17, sample: {ip: load, addr: heap, weight: 10, data_src: {op: LOAD, lvl: L3|MISS}}}
  - {repeat: 18, sample: {ip: store, addr: heap+63, weight: 999, data_src: {op: STORE, lvl: L1|HIT, lock: LOCKED}}}
  - {repeat: 19, sample: {ip: store, addr: heap+63, data_src: {op: STORE, lvl: L1|MISS}}}
  - {repeat: 20, sample: {ip: store, addr: heap+63, data_src: {op: STORE, lvl: NA}}}
  - {repeat: 21, sample: {ip: store, addr: heap+63, data_src: {op: STORE, lvl: UNC|HIT}}}
  # The next line; no data address; an address in no map; code in no map; neither load nor store.
  - {repeat: 22, sample: {ip: load, addr: heap+64, weight: 10, data_src: {op: LOAD, lvl: L1|HIT, lock: LOCKED}}}
  - {repeat: 3, sample: {ip: load, addr: 0, data_src: {op: LOAD, lvl: L1|HIT}}}
  - {repeat: 4, sample: {ip: store, addr: 0, data_src: {op: STORE, lvl: L1|HIT}}}
  - {repeat: 5, sample: {ip: load, addr: 0x1000, data_src: {op: LOAD, lvl: L1|HIT}}}
  - {repeat: 1, sample: {ip: 0x2000, addr: heap+128, data_src: {op: STORE, lvl: L1|HIT}}}
  - {repeat: 2, sample: {ip: load, addr: heap+128, data_src: {op: PREFETCH, lvl: L1|HIT}}}
