format: 1
guards: A payload that is not zstd ends the reading.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    damage: compressed data is corrupt
    rows: 1
    facts:
      - {sym: main, samples: 2}
