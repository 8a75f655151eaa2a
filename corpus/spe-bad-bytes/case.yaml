format: 1
guards: >-
  A bad byte loses the record that it is in, and no other, and makes no sample.
origin: Written, from scenario.yaml.
defects:
  early-spe: loses each SPE stream's first record, ignores times and threads, and has no `memory` event
  bad-byte-phantoms: makes a sample of what it has at each bad byte, and another of the rest
queries:
  - name: operations
    run: report --itrace=i1i -n -s comm,sym
    known: {early-spe: [5.10], bad-byte-phantoms: [6.1, 6.12, 7.3]}
    damage: starts no SPE packet
    rows: 2
    facts: [{sym: get, samples: 2}, {sym: put, samples: 1}]
