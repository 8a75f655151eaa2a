format: 1
guards: Each level number, number of hops and further snoop flag has its own name.
origin: Written, from scenario.yaml.
queries:
  - name: names
    run: report --mem-mode -s sym,mem,snoop
    rows: 13
    facts:
      - {sym: f1, mem: L2 miss}
      - {sym: f3, mem: L4 hit, snoop: Fwd}
      - {sym: f4, mem: LFB/MAB hit}
      - {sym: f6, mem: PMEM hit}
      - {sym: f7, mem: I/O hit}
      - {sym: f8, mem: Uncached hit}
      - {sym: f9, mem: "Remote core, same node L2 hit", snoop: Peer}
      - {sym: f10, mem: "Remote node, same socket Any cache hit"}
      - {sym: f11, mem: Remote board RAM hit}
      - {sym: f12, mem: Remote CXL hit}
