format: 1
guards: A call chain whose length in bytes wraps around to 8 is not read.
origin: Written, from scenario.yaml.
defects:
  bad-record: gives no rows at all after one malformed record
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    known: {bad-record: [5.10, 6.1, 6.12, 7.3]}
    damage: field 'callchain'
    rows: 2
    facts:
      - {sym: main, samples: 2}
      - {sym: work, samples: 3}
