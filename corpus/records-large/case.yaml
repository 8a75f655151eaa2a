format: 1
guards: The largest records are stepped over exactly, in data that starts off a page boundary.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym,local_weight
    rows: 3
    facts:
      - {sym: main, local_weight: 1, samples: 1}
      - {sym: work, local_weight: 2, samples: 2}
      - {sym: main, local_weight: 3, samples: 3}
