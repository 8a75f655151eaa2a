format: 1
guards: On the first Zen 3 models, IBS has the older data sources and page sizes, and errata hide some fields.
origin: Written, from scenario.yaml.
defects:
  ibs-undecoded: does not decode IBS registers
queries:
  - name: errata
    run: report -n -s sym,DataSrc,L2Miss,IcMiss,L1TlbPgSz
    rows: 3
    facts:
      - {sym: load, DataSrc: LOCAL_CACHE, L2Miss: 1, L1TlbPgSz: N/A, samples: 2}
      - {sym: prefetch, DataSrc: N/A, L2Miss: ""}
      - {event: ibs_fetch//, DataSrc: N/A, L2Miss: 0, IcMiss: "", L1TlbPgSz: PAGE_16K}
  - name: registers
    perf: report -D
    known: {ibs-undecoded: [5.10]}
    lines:
      - CacheHitSt 0=M-state RmtNode 0 DataSrc 2=Local node cache
      - L2Miss 1 SwPf 0 OpDcMissOpenMemReqs 5
      - DcL2TlbHit1G 0 SwPf 1 DcMissLat 0
      - Comp 1 PhyAddrValid 1 L1TlbPgSz 16KB
    absent: [DataSrc 3, IcMiss, L3MissOnly]
