format: 1
guards: A record whose size is not a multiple of 8 is passed over.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym
    facts: [{sym: main, samples: 1}]
