format: 1
guards: A string that is longer than its feature is not read past the end.
origin: Written, from scenario.yaml.
defects:
  bad-feature: drops the features after a malformed one, or refuses the file
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    known: {bad-feature: [5.10, 6.1, 6.12, 7.3]}
    damage: HOSTNAME
    rows: 3
    facts:
      - {sym: main, samples: 5}
      - {sym: work, samples: 3}
      - {sym: schedule, samples: 2}
