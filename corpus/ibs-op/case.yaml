format: 1
guards: The fields of IBS op registers are found, also in two pieces, and count only where they are valid.
origin: Written, from scenario.yaml.
defects:
  ibs-undecoded: does not decode IBS registers
queries:
  - name: sources
    run: report -n -s DataSrc,CacheHitSt,DcMissLat
    rows: 4
    facts:
      - {DataSrc: NONE, CacheHitSt: N/A, DcMissLat: 0, samples: 19}
      - {DataSrc: NEAR_CCX, CacheHitSt: OWNED, DcMissLat: 310, samples: 3}
      - {DataSrc: PEER_AGENT, CacheHitSt: N/A, DcMissLat: 900, samples: 2}
      - {DataSrc: N/A, samples: 1}
  - name: branches
    run: report -n -s ibs_op.OpBrnMisp,IbsBrTarget,sym
    rows: 5
    facts:
      - {sym: decide, ibs_op.OpBrnMisp: 1, IbsBrTarget: 0x400000, samples: 6}
      - {sym: decide, ibs_op.OpBrnMisp: 0, samples: 4}
      - {sym: update, ibs_op.OpBrnMisp: "", samples: 4}
  - name: widths
    run: report -n -s MaxCnt,OpMemWidth
    rows: 4
    facts:
      - {MaxCnt: 0x1230040, OpMemWidth: BYTES_8, samples: 5}
      - {MaxCnt: 0x1230040, OpMemWidth: BYTES_4, samples: 3}
      - {MaxCnt: 0, OpMemWidth: N/A, samples: 16}
  - name: levels
    run: report --mem-mode -n -s sym,local_weight
    facts:
      - {sym: scan, local_weight: 310, samples: 3, period: 930}
      - {sym: scan, local_weight: 900, samples: 2, period: 1800}
  - name: registers
    perf: script -D -F ip
    known: {ibs-undecoded: [5.10]}
    lines:
      - MaxCnt 19071040 L3MissOnly 0 En 1 Val 1 CntCtl 0=cycles
      - "IbsOpRip: 0000000000400004"
      - TagToRetCtr 9 BrnRet 0
      - OpMemWidth 8 bytes
      - CacheHitSt 1=O-State RmtNode 0 DataSrc 2=
      - DcMissLat 310 TlbRefillLat 7
      - "IbsDCPhysAd: 0000000000007040"
      - RmtNode 1 DataSrc 12=
      - LdOp 0 StOp 1
      - OpReturn 0 OpBrnTaken 1 OpBrnMisp 1 BrnRet 1
      - "IbsBrTarget: 0000000000400000"
      - CntCtl 1=uOps
    absent: [DcMissLat 77, O-State RmtNode 1]
