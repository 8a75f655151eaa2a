format: 1
guards: Each level number, number of hops and further snoop flag has its own name.
origin: Written, from scenario.yaml.
queries:
  - name: names
    run: report --mem-mode -s sym,mem,snoop
    rows: 15
    known: {level-wording: [5.10, 6.1]}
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
      - {sym: f13, mem: L2 MHB hit}
      - {sym: f14, mem: Memory-side Cache hit}
  - name: operations-and-caches
    perf: report --mem-mode -F overhead,op,cache,comm
    lines: [Load Store L1 L2 L3 L4 L1-buf L2-buf Other, 100.00% 89.0% 11.0% 1.0% 12.0% 3.0% 4.0% 5.0% 1.4% 73.6% app]
  - name: memories-snoops-and-tlbs
    perf: report --mem-mode -F memory,snoop,dtlb,comm
    lines:
      - RAM MSC Uncach CXL IO PMEM Other Hit HitM Miss Other L1-Hit L2-Hit L?-Hit Miss Other
      - 18.0% 0.6% 9.0% 20.0% 8.0% 7.0% 37.4% 5.0% 3.0% 30.0% 62.0% 3.0% 7.0% 5.0% 30.0% 55.0% app
  - name: operations
    run: report --mem-mode -F overhead,op,comm
    rows: 1
    facts:
      - {comm: app, op_load: 89%, op_store: 11%, op_prefetch: 0%}
