format: 1
events: [ibs_op//]
objects:
  - {name: app, symbols: [scan, update, decide]}
  - {name: heap, kind: data, size: 0x10000}
threads:
  - {tid: 100, comm: app}
records:
  - repeat: 5
    sample:
      ip: scan+4
      addr: heap
      data_src: {op: LOAD, lvl: L1|HIT, lvl_num: L1, tlb: L1|HIT}
      raw: {MaxCnt: 0x1230040, IbsOpRip: scan+4, TagToRetCtr: 9, LdOp: 1, OpMemWidth: BYTES_8,
            DcLinAddrValid: 1, IbsDCLinAd: heap}
  - repeat: 3
    sample:
      ip: scan+8
      addr: heap+64
      weight: 310
      data_src: {op: LOAD, lvl: CACHE1|HIT, lvl_num: ANY_CACHE, remote: 1, hops: CORE, tlb: L2|HIT}
      raw: {MaxCnt: 0x1230040, IbsOpRip: scan+8, TagToRetCtr: 330, LdOp: 1, OpMemWidth: BYTES_4, DcMiss: 1, L2Miss: 1,
            DataSrc: NEAR_CCX, CacheHitSt: OWNED, DcMissLat: 310, DcL1TlbMiss: 1, TlbRefillLat: 7,
            DcLinAddrValid: 1, IbsDCLinAd: heap+64, DcPhyAddrValid: 1, IbsDCPhysAd: 0x7040}
  # The source has a bit in each of its two pieces. CacheHitSt means nothing beside it.
  - repeat: 2
    sample:
      ip: scan+12
      weight: 900
      data_src: {op: LOAD}
      raw: {IbsOpRip: scan+12, LdOp: 1, DcMiss: 1, L2Miss: 1, DataSrc: PEER_AGENT, CacheHitSt: OWNED, RmtNode: 1,
            DcMissLat: 900}
  # OpBrnMisp means nothing without BrnRet.
  - repeat: 4
    sample:
      ip: update
      data_src: {op: STORE, lvl: L2|HIT, lvl_num: L2, lock: LOCKED}
      raw: {IbsOpRip: update, StOp: 1, DcMiss: 1, DcLockedOp: 1, OpBrnMisp: 1}
  - {sample: {ip: decide, raw: {IbsOpRip: decide, BrnRet: 1, OpBrnTaken: 1, OpBrnMisp: 1, IbsBrTarget: scan}}, repeat: 6}
  - {sample: {ip: decide, raw: {IbsOpRip: decide, BrnRet: 1, CntCtl: UOPS}}, repeat: 4}
  # Without Val, no field is valid.
  - sample: {ip: decide+4, raw: {Val: 0, LdOp: 1, DcMissLat: 77}}
