format: 1
guards: >-
  An extension gives a new Arm core a table of data sources, and a new event bit its table.
origin: Written, from scenario.yaml.
defects:
  early-spe: loses each SPE stream's first record, ignores times and threads, and has no `memory` event
queries:
  - name: levels
    run: report --mem-mode --itrace=i1iM -n -s mem
    extend: extension.yaml
    facts:
      - {event: memory, mem: L1 hit, samples: 4}
      - {event: memory, mem: L3 hit, samples: 2}
      - {event: memory, mem: CXL hit, samples: 1}
  - name: new-event
    run: report -n -s sym
    extend: extension.yaml
    facts:
      - {event: late_prefetch, sym: get, samples: 2}
      - {event: late_prefetch, sym: step, samples: 1}
  - name: undeclared
    run: report --mem-mode --itrace=i1iM -n -s mem
    known: {early-spe: [5.10]}
    facts: [{event: memory, mem: N/A, samples: 7}]
