format: 1
guards: >-
  AmpereOne numbers its data sources otherwise, and a store keeps the level of its events if its source is not in the table.
origin: Written, from scenario.yaml.
defects:
  early-spe: loses each SPE stream's first record, ignores times and threads, and has no `memory` event
queries:
  - name: levels
    run: report --mem-mode --itrace=i1iM -n -s local_weight,mem,snoop
    known: {early-spe: [5.10]}
    rows: 16
    facts:
      - {event: memory, local_weight: 100, mem: L2 hit, snoop: N/A or Peer}
      - {event: memory, local_weight: 103, mem: L3 hit, snoop: Hit}
      - {event: memory, local_weight: 105, mem: N/A, snoop: N/A or Peer}
      - {event: memory, local_weight: 107, mem: RAM hit, snoop: None}
      - {event: memory, local_weight: 108, mem: L1 hit, snoop: None}
      - {event: memory, local_weight: 109, mem: L2 hit, snoop: None}
      - {event: memory, local_weight: 5, mem: N/A, snoop: N/A}
      - {event: memory, local_weight: 6, mem: L1 hit, snoop: N/A}
  - name: counters
    run: c2c report --no-source --stats
    known: {early-spe: [5.10]}
    facts:
      - {section: total, loads: 6, l1_hit: 1, l2_hit: 2, lcl_hit: 1, lcl_dram: 1, lcl_peer: 1, rmt_peer: 1, stores: 2, store_na: 1, store_l1_hit: 1}
