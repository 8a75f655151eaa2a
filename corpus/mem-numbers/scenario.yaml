# Every level number and number of hops that has a name. The weights add up to 1000. The snoop and TLB
# fields are as recent machines fill them.
format: 1
events:
  - {name: "cpu/mem-loads/P"}
objects:
  - {name: app, symbols: [{name: f, count: 15}]}
  - {name: heap, kind: data, start: 0x10000000, size: 0x1000}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {weight: 10, ip: f0, addr: heap, data_src: {op: LOAD, lvl: HIT, lvl_num: L1, snoop: NONE, tlb: L1|HIT}}
  - sample: {weight: 20, ip: f1, addr: heap, data_src: {op: STORE, lvl: MISS, lvl_num: L2, snoop: NONE, tlb: L1|HIT}}
  - sample: {weight: 30, ip: f2, addr: heap, data_src: {op: LOAD, lvl: HIT, lvl_num: L3, snoop: HITM, tlb: L2|HIT}}
  - sample: {weight: 40, ip: f3, addr: heap, data_src: {op: LOAD, lvl: HIT, lvl_num: L4, snoopx: FWD, tlb: L2|HIT}}
  - sample: {weight: 50, ip: f4, addr: heap, data_src: {op: LOAD, lvl: HIT, lvl_num: LFB, snoop: HIT, tlb: L1|L2|HIT}}
  - sample: {weight: 60, ip: f5, addr: heap, data_src: {op: LOAD, lvl: HIT, lvl_num: RAM, snoop: MISS, tlb: L2|MISS}}
  - sample: {weight: 70, ip: f6, addr: heap, data_src: {op: LOAD, lvl: HIT, lvl_num: PMEM, snoop: MISS, tlb: L2|MISS}}
  - sample: {weight: 80, ip: f7, addr: heap, data_src: {op: LOAD, lvl: HIT, lvl_num: IO, snoop: MISS, tlb: L2|MISS}}
  - sample: {weight: 90, ip: f8, addr: heap, data_src: {op: STORE, lvl: HIT, lvl_num: UNC, snoop: MISS, tlb: L2|MISS}}
  - sample: {weight: 100, ip: f9, addr: heap, data_src: {op: LOAD, lvl: HIT, lvl_num: L2, remote: 1, hops: CORE, snoopx: PEER}}
  - sample: {weight: 110, ip: f10, addr: heap, data_src: {op: LOAD, lvl: HIT, lvl_num: ANY_CACHE, remote: 1, hops: NODE}}
  - sample: {weight: 120, ip: f11, addr: heap, data_src: {op: LOAD, lvl: HIT, lvl_num: RAM, remote: 1, hops: BOARD}}
  - sample: {weight: 200, ip: f12, addr: heap, data_src: {op: LOAD, lvl: HIT, lvl_num: CXL, remote: 1}}
  - sample: {weight: 14, ip: f13, addr: heap, data_src: {op: LOAD, lvl: HIT, lvl_num: L2_MHB}}
  - sample: {weight: 6, ip: f14, addr: heap, data_src: {op: LOAD, lvl: HIT, lvl_num: MSC}}
