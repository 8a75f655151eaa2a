format: 1
guards: A record of size 0 ends the reading, which does not stand still at it.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    damage: its size as 0 bytes
    rows: 1
    facts:
      - {sym: main, samples: 2}
