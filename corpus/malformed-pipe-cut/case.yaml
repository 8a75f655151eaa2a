format: 1
guards: A pipe that ends inside a record gives the records before it.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    damage: cut short
    rows: 2
    facts:
      - {sym: main, samples: 2}
      - {sym: work, samples: 2}
