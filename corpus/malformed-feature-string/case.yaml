format: 1
guards: A string that is longer than its feature is not read past the end.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    damage: HOSTNAME
    rows: 3
    facts:
      - {sym: main, samples: 5}
      - {sym: work, samples: 3}
      - {sym: schedule, samples: 2}
