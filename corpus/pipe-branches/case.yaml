format: 1
guards: The branch stacks of a pipe make a report one of branches.
origin: Written, from scenario.yaml.
queries:
  - name: default
    run: report -n
    facts: [{symbol_from: main, symbol_to: work}]
