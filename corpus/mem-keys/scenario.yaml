# The weights add up to 1000. Every flag of the level, snoop, TLB, lock and block fields occurs, and no two
# keys group the samples alike. Data lies at the first and the last byte of a cache line and of a symbol.
format: 1
events:
  - {name: "cpu/mem-loads/P", period: 77}
objects:
  - {name: app, symbols: [get, put]}
  - {name: globals, kind: data, path: /usr/lib/libtable.so, start: 0x20000000, size: 0x1000}
  - {name: heap, kind: data, path: "[heap]", start: 0x10000000, size: 0x1000}
  - {kind: kernel, symbols: [schedule, {name: jiffies, data: true}, {name: runqueues, data: true}]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {weight: 300, ip: schedule, addr: jiffies+255, phys_addr: 0x1_0000_1000,
             data_src: {op: LOAD, lvl: CACHE2|HIT, snoop: HITM, tlb: L2|HIT, lock: LOCKED, blk: NA}}
  - sample: {weight: 200, ip: schedule+4, addr: runqueues, phys_addr: 0x1000,
             data_src: {op: LOAD, lvl: RAM2|HIT, snoop: MISS, tlb: WALKER|MISS, lock: NA, blk: ADDR}}
  - sample: {weight: 150, ip: get, addr: heap+0x3f, phys_addr: 0x503f,
             data_src: {op: LOAD, lvl: CACHE1|HIT, snoop: HIT, tlb: L2|HIT, blk: DATA}}
  - sample: {weight: 110, ip: get, addr: heap+0x40, phys_addr: 0x5040,
             data_src: {op: LOAD, lvl: RAM1|HIT, snoop: MISS, tlb: FAULT|MISS, blk: DATA|ADDR}}
  - sample: {weight: 80, ip: get+8, addr: heap, phys_addr: 0x5000,
             data_src: {op: LOAD, lvl: RAM|HIT, snoop: NONE, tlb: L1|HIT, lock: LOCKED, blk: NA}}
  - sample: {weight: 60, ip: put, addr: globals+8, phys_addr: 0x9008,
             data_src: {op: STORE, lvl: UNC|HIT, snoop: NA, tlb: NA, lock: NA, blk: NA}}
  - sample: {weight: 40, ip: get, addr: globals+8, phys_addr: 0x9008,
             data_src: {op: LOAD, lvl: IO|HIT, snoop: NONE, tlb: L1|HIT, blk: NA}}
  - sample: {weight: 25, ip: get, addr: 0x77000000, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM, tlb: L1|L2|HIT, blk: DATA}}
  - sample: {weight: 15, ip: put, addr: heap, phys_addr: 0x5000,
             data_src: {op: STORE, lvl: L1|MISS, snoop: NA, tlb: L1|MISS, blk: NA}}
  - sample: {weight: 9, ip: get, addr: heap, phys_addr: 0x5000,
             data_src: {op: LOAD, lvl: L2|HIT, snoop: NONE, tlb: L1|HIT, blk: NA}}
  - sample: {weight: 7, ip: get, addr: heap, phys_addr: 0x5000,
             data_src: {op: PREFETCH, lvl: LFB|HIT, snoop: NONE, tlb: L1|HIT, blk: NA}}
  - repeat: 2
    sample: {weight: 2, ip: get, addr: heap, phys_addr: 0x5000,
             data_src: {op: LOAD, lvl: L1|HIT, snoop: NONE, tlb: L1|HIT, blk: NA}}
