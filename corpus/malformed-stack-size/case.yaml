format: 1
guards: A stack dump that claims more bytes in use than it has is not read past its end.
origin: Written, from scenario.yaml.
defects:
  bad-record: gives no rows at all after one malformed record
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    known: {bad-record: [5.10, 6.1, 6.12, 7.3]}
    rows: 2
    facts:
      - {sym: main, samples: 3}
      - {sym: work, samples: 3}
