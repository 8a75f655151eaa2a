format: 1
machine: {cpuid: "AuthenticAMD,25,1,1"}
features: {PMU_CAPS: none}
events: [ibs_op//, ibs_fetch//]
objects:
  - {name: app, symbols: [load, prefetch, fetch]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: load, raw: {LdOp: 1, DcMiss: 1, L2Miss: 1, DataSrc: LOCAL_CACHE, OpDcMissOpenMemReqs: 5}}, repeat: 2}
  - sample: {ip: prefetch, raw: {LdOp: 1, SwPf: 1, DcMiss: 1, L2Miss: 1, DataSrc: DRAM, OpDcMissOpenMemReqs: 9}}
  - sample: {event: ibs_fetch//, ip: fetch, raw: {Comp: 1, PhyAddrValid: 1, L1TlbPgSz: PAGE_16K}}
