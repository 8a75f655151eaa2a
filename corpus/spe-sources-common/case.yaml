format: 1
guards: >-
  Each data source of a Neoverse core has its level and snoop, and a store has no level, whatever its events.
origin: Written, from scenario.yaml.
defects:
  early-spe: loses each SPE stream's first record, ignores times and threads, and has no `memory` event
queries:
  - name: levels
    run: report --mem-mode --itrace=i1iM -n -s local_weight,mem,snoop
    known: {early-spe: [5.10]}
    rows: 18
    facts:
      - {event: memory, local_weight: 100, mem: L1 hit, snoop: None}
      - {event: memory, local_weight: 108, mem: L2 hit, snoop: None}
      - {event: memory, local_weight: 109, mem: L2 hit, snoop: N/A or Peer}
      - {event: memory, local_weight: 110, mem: L3 hit, snoop: N/A or Peer}
      - {event: memory, local_weight: 111, mem: L3 hit, snoop: Hit}
      - {event: memory, local_weight: 112, mem: L3 hit, snoop: N/A or Peer}
      - {event: memory, local_weight: 113, mem: N/A, snoop: N/A or Peer}
      - {event: memory, local_weight: 114, mem: RAM hit, snoop: None}
      - {event: memory, local_weight: 5, mem: N/A, snoop: N/A}
  - name: mem-report
    run: mem report --itrace=i1iM -s mem
    facts:
      - {event: memory, mem: L1 hit}
    absent: [{event: l1d-access}]
  - name: counters
    run: c2c report --no-source --stats
    known: {early-spe: [5.10]}
    facts:
      - {section: total, loads: 8, l1_hit: 1, l2_hit: 2, lcl_hit: 3, lcl_dram: 1, lcl_peer: 3, rmt_peer: 1, stores: 1, store_na: 1}
