format: 1
guards: An address without a symbol has one row, whichever process it is in.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym
    rows: 2
  - name: limit
    run: report -n -s sym --percent-limit 50
    facts: [{samples: 2, overhead: 60.00}]
