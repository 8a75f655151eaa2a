format: 1
guards: Records that would reach past the end of the file are not read there.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    damage: byte offset 1024
    rows: 3
    facts:
      - {sym: main, samples: 5}
      - {sym: work, samples: 3}
      - {sym: schedule, samples: 2}
