format: 1
guards: A chain that is discarded for a guest's marker gives no parent.
origin: Written, from scenario.yaml.
defects:
  discarded-patterns: applies `--parent` and `--ignore-callees` to the frames of a chain that it then discards
queries:
  - name: parent
    run: report -s sym -p main -g none
    facts: [{sym: work, parent: "[other]"}]
    known: {discarded-patterns: [5.10, 6.1, 6.12, 7.3]}
