format: 1
guards: A record of size 0 ends the reading, which does not stand still at it.
origin: Written, from scenario.yaml.
defects:
  bad-record: gives no rows at all after one malformed record
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    known: {bad-record: [5.10, 6.1, 6.12, 7.3]}
    damage: its size as 0 bytes
    rows: 1
    facts:
      - {sym: main, samples: 2}
