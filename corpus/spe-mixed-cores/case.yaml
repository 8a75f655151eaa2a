format: 1
guards: >-
  With version 2 of the info, each CPU's sources are read by its own core's table.
origin: Written, from scenario.yaml.
defects:
  early-spe: loses each SPE stream's first record, ignores times and threads, and has no `memory` event
queries:
  - name: levels
    run: report --mem-mode --itrace=i1iM -n -s local_weight,mem,snoop
    known: {early-spe: [5.10]}
    rows: 8
    facts:
      - {event: memory, local_weight: 1, mem: L2 hit, snoop: None}
      - {event: memory, local_weight: 2, mem: L1 hit, snoop: None}
      - {event: memory, local_weight: 3, mem: L3 hit, snoop: N/A}
      - {event: memory, local_weight: 4, mem: L3 hit, snoop: None}
