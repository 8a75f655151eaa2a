format: 1
guards: >-
  HiSilicon's data sources tell modified lines, other dies and other sockets apart.
origin: Written, from scenario.yaml.
defects:
  early-spe: loses each SPE stream's first record, ignores times and threads, and has no `memory` event
queries:
  - name: levels
    run: report --mem-mode --itrace=i1iM -n -s local_weight,mem,snoop
    known: {early-spe: [5.10]}
    rows: 30
    facts:
      - {event: memory, local_weight: 100, mem: L2 hit, snoop: N/A or Peer}
      - {event: memory, local_weight: 101, mem: L2 hit, snoop: HitM or Peer}
      - {event: memory, local_weight: 102, mem: L3 hit, snoop: Hit}
      - {event: memory, local_weight: 103, mem: L3 hit, snoop: HitM}
      - {event: memory, local_weight: 104, mem: L3 hit, snoop: N/A or Peer}
      - {event: memory, local_weight: 105, mem: L3 hit, snoop: HitM or Peer}
      - {event: memory, local_weight: 106, mem: Remote Any cache, snoop: N/A or Peer}
      - {event: memory, local_weight: 107, mem: Remote Any cache, snoop: HitM or Peer}
      - {event: memory, local_weight: 108, mem: RAM hit, snoop: None}
      - {event: memory, local_weight: 109, mem: Remote RAM hit, snoop: N/A}
      - {event: memory, local_weight: 113, mem: I/O hit, snoop: None}
      - {event: memory, local_weight: 116, mem: L2 hit, snoop: None}
      - {event: memory, local_weight: 117, mem: L2 hit, snoop: HitM}
      - {event: memory, local_weight: 118, mem: L1 hit, snoop: None}
      - {event: memory, local_weight: 5, mem: N/A, snoop: N/A}
  - name: counters
    run: c2c report --no-source --stats
    known: {early-spe: [5.10]}
    facts:
      - {section: total, loads: 14, l1_hit: 1, load_io: 1, lcl_dram: 1, rmt_dram: 1, stores: 1, store_na: 1}
