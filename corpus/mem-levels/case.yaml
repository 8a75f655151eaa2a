format: 1
guards: >-
  In memory mode a sample counts for its weight, and each part of data_src has perf's words. A data
  address is looked up in the address space of the sample's mode.
origin: Written, from scenario.yaml.
queries:
  - name: levels
    run: report --mem-mode -n -s mem
    rows: 5
    facts:
      - {mem: L1 hit, samples: 28, overhead: 10%}
      - {mem: L3 hit, samples: 3, overhead: 15%}
      - {mem: L2 or L3 miss, samples: 2, overhead: 8%}
      - {mem: "Remote socket, same board RAM hit", samples: 2, overhead: 40%}
      - {mem: CXL hit, samples: 1, overhead: 27%}
    summary: {samples: 36, period: 1000}
  - name: details
    run: report --mem-mode -n -s snoop,tlb,locked,blocked
    rows: 5
    facts:
      - {snoop: None, tlb: L1 or L2 hit, locked: "No", blocked: N/A, samples: 28}
      - {snoop: HitM, tlb: L2 miss, locked: "Yes", blocked: N/A, samples: 3}
      - {snoop: Miss, tlb: Walker hit, locked: "No", blocked: Data, samples: 2}
      - {snoop: Hit, tlb: N/A, locked: N/A, blocked: Data Addr, samples: 2}
      - {snoop: N/A, tlb: N/A, locked: N/A, blocked: N/A, samples: 1}
  - name: data
    run: report --mem-mode -n -s dso_daddr
    rows: 3
    facts:
      - {dso_daddr: anon, samples: 31, overhead: 25%}
      - {dso_daddr: "[kernel.kallsyms]", samples: 2, overhead: 40%}
      - {dso_daddr: "[unknown]", samples: 3, overhead: 35%}
  - name: default-keys
    run: report --mem-mode -n
    rows: 6
    facts:
      - {local_weight: 5, sym: main, symbol_daddr: "0x0000000010000000", samples: 18, overhead: 9%}
      - {local_weight: 0, sym: main, symbol_daddr: "0x0000000010000000", samples: 10, overhead: 1%}
      - {local_weight: 50, symbol_daddr: "0x0000000010000008", dso_daddr: anon}
      - {local_weight: 200, sym: schedule, symbol_daddr: jiffies+0x8}
      - {local_weight: 270, symbol_daddr: "0x0000000010000000", dso_daddr: "[unknown]"}
  - name: by-period
    run: report -n -s sym
    facts:
      - {sym: main, samples: 33, period: 2541}
  - name: needs-the-mode
    run: report -s mem
    error: needs --mem-mode
