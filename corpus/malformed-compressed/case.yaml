format: 1
guards: A payload that is not zstd ends the reading.
origin: Written, from scenario.yaml.
defects:
  bad-record: gives no rows at all after one malformed record
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    known: {bad-record: [6.1, 6.12, 7.3]}
    damage: compressed data is corrupt
    rows: 1
    facts:
      - {sym: main, samples: 2}
