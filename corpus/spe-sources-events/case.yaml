format: 1
guards: >-
  Without a table of sources, a load has the nearest level that hit, and a store the furthest that it reached. Each event bit has its table.
origin: Written, from scenario.yaml.
defects:
  early-spe: loses each SPE stream's first record, ignores times and threads, and has no `memory` event
queries:
  - name: levels
    run: report --mem-mode --itrace=i1iM -n -s local_weight,mem,snoop
    known: {early-spe: [5.10]}
    rows: 22
    facts:
      - {event: memory, local_weight: 1, mem: L1 hit, snoop: N/A}
      - {event: memory, local_weight: 2, mem: LFB/MAB hit, snoop: N/A}
      - {event: memory, local_weight: 3, mem: L2 hit, snoop: N/A}
      - {event: memory, local_weight: 4, mem: L3 hit, snoop: Hit}
      - {event: memory, local_weight: 5, mem: L3 miss, snoop: N/A}
      - {event: memory, local_weight: 6, mem: L2 miss, snoop: HitM}
      - {event: memory, local_weight: 7, mem: L1 miss, snoop: N/A}
      - {event: memory, local_weight: 8, mem: N/A, snoop: N/A}
      - {event: memory, local_weight: 9, mem: L1 hit, snoop: N/A}
      - {event: memory, local_weight: 10, mem: L2 hit, snoop: N/A}
      - {event: memory, local_weight: 11, mem: Remote L3 miss, snoop: N/A}
  - name: events
    run: report -n -s comm
    known: {early-spe: [5.10]}
    rows: 9
    facts:
      - {event: l1d-miss, samples: 6}
      - {event: l1d-access, samples: 8}
      - {event: llc-miss, samples: 2}
      - {event: llc-access, samples: 3}
      - {event: tlb-miss, samples: 1}
      - {event: tlb-access, samples: 2}
      - {event: remote-access, samples: 1}
      - {event: memory, samples: 11}
      - {event: instructions, samples: 11}
  - name: no-trace
    run: report --no-itrace
    rows: 0
