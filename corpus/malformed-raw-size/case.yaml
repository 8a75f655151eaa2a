format: 1
guards: Raw data that is longer than its sample is not read.
origin: Written, from scenario.yaml.
defects:
  bad-record: gives no rows at all after one malformed record
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    known: {bad-record: [5.10, 6.1, 6.12, 7.3]}
    damage: field 'raw'
    rows: 2
    facts:
      - {sym: main, samples: 2}
      - {sym: work, samples: 3}
