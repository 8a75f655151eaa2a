format: 1
guards: The fields of IBS fetch registers are found, and count only where they are valid.
origin: Written, from scenario.yaml.
defects:
  ibs-undecoded: does not decode IBS registers
queries:
  - name: misses
    run: report -n -s ibs_fetch.Lat,L2Miss,FetchL3Miss,L1TlbPgSz
    rows: 3
    facts:
      - {ibs_fetch.Lat: 6, L2Miss: 0, FetchL3Miss: 0, L1TlbPgSz: PAGE_2M, samples: 3}
      - {ibs_fetch.Lat: 420, L2Miss: 1, FetchL3Miss: 1, L1TlbPgSz: PAGE_4K, samples: 2}
      - {ibs_fetch.Lat: 11, L2Miss: "", L1TlbPgSz: N/A, samples: 1}
  - name: registers
    perf: report -D
    known: {ibs-undecoded: [5.10]}
    lines:
      - MaxCnt 4096 Cnt 0 Lat 6 En 1 Val 1 Comp 1 IcMiss 0 PhyAddrValid 1 L1TlbPgSz 2MB
      - "IbsFetchPhysAd: 0000000000200000"
      - Lat 420 En 1 Val 1 Comp 1 IcMiss 1 PhyAddrValid 1 L1TlbPgSz 4KB L1TlbMiss 1 L2TlbMiss 0 RandEn 0 L2Miss 1 L3MissOnly 0 FetchOcMiss 0 FetchL3Miss 1
      - IbsItlbRefillLat 35
      - Lat 11 En 1 Val 1 Comp 0 IcMiss 0 PhyAddrValid 0 L1TlbMiss 0 L2TlbMiss 0 RandEn 0 L3MissOnly 0
