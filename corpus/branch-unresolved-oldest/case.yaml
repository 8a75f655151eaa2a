format: 1
guards: -U keeps a branch between two symbols though the oldest of its stack has none.
origin: Written, from scenario.yaml.
defects:
  unresolved-oldest: with `-U`, prints no table if the oldest branch of every stack has an end without a symbol
queries:
  - name: rows
    run: report -U
    rows: 1
    facts: [{symbol_from: parse, symbol_to: main}]
    known: {unresolved-oldest: [5.10, 6.1, 6.12, 7.3]}
