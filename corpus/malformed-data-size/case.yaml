format: 1
guards: Records that would reach past the end of the file are not read there.
origin: Written, from scenario.yaml.
defects:
  bad-record: gives no rows at all after one malformed record
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    known: {bad-record: [5.10, 6.1, 6.12, 7.3]}
    damage: byte offset 1024
    rows: 3
    facts:
      - {sym: main, samples: 5}
      - {sym: work, samples: 3}
      - {sym: schedule, samples: 2}
