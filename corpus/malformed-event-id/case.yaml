format: 1
guards: A sample with an id that no event has is not given to some event.
origin: Written, from scenario.yaml.
defects:
  bad-record: gives no rows at all after one malformed record
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    known: {bad-record: [5.10, 6.1, 6.12, 7.3]}
    damage: an id that is no event's
    rows: 2
    facts:
      - {sym: main, samples: 2}
      - {sym: work, samples: 3}
