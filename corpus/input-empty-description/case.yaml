format: 1
guards: A capture with an empty CPU description is read.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym
    facts: [{sym: main, samples: 1}]
