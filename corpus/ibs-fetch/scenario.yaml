format: 1
events: [ibs_fetch//]
objects:
  - {name: app, symbols: [hot, cold]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: hot, raw: {MaxCnt: 4096, Lat: 6, Comp: 1, IbsFetchLinAd: hot, PhyAddrValid: 1, L1TlbPgSz: PAGE_2M,
                             IbsFetchPhysAd: 0x200000}}, repeat: 3}
  - {sample: {ip: cold, raw: {MaxCnt: 4096, Lat: 420, Comp: 1, IbsFetchLinAd: cold, IcMiss: 1, L2Miss: 1, FetchL3Miss: 1,
                              L1TlbMiss: 1, IbsItlbRefillLat: 35, PhyAddrValid: 1, IbsFetchPhysAd: 0x9100}}, repeat: 2}
  # A fetch that was abandoned has no L2Miss and no page size.
  - sample: {ip: cold+64, raw: {MaxCnt: 4096, Lat: 11, IbsFetchLinAd: cold+64, L2Miss: 1, L1TlbPgSz: PAGE_1G}}
