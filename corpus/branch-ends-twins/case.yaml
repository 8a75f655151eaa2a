format: 1
guards: Branch ends in two files stay apart though their symbols have one extent.
origin: Written, from scenario.yaml.
queries:
  - name: sources
    run: report -b -n -s symbol_from
    facts: [{symbol_from: main, samples: 1}, {symbol_from: other, samples: 2}]
