format: 1
guards: Events with different sample fields, and those of two hybrid PMUs, each get a table.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym
    rows: 3
    facts:
      - {event: cpu_core/cycles/, sym: main, samples: 4, period: 400, overhead: 100}
      - {event: cpu_atom/cycles/, sym: main, samples: 3, period: 21, overhead: 100}
      - {event: page-faults, sym: work, samples: 2, period: 10, overhead: 100}
