format: 1
guards: >-
  Samples that differ only in their level number or peer snoop keep their own rows. perf merges
  them, and miscalculates offsets in a program's data symbols; both are known divergences.
origin: Written, from scenario.yaml.
queries:
  - name: levels
    run: report --mem-mode -n -s mem
    rows: 3
    facts:
      - {mem: L1 hit, samples: 1, overhead: 10%}
      - {mem: L2 hit, samples: 2, overhead: 20%}
      - {mem: Remote RAM hit, samples: 7, overhead: 70%}
  - name: snoops
    run: report --mem-mode -n -s snoop
    rows: 2
    facts:
      - {snoop: Peer, samples: 2}
      - {snoop: N/A, samples: 8}
  - name: data
    run: report --mem-mode -n -s symbol_daddr,dso_daddr
    rows: 2
    facts:
      - {symbol_daddr: table+0x0, dso_daddr: app, samples: 1}
      - {symbol_daddr: table+0x10, dso_daddr: app, samples: 9}
