format: 1
guards: A capture in pipe mode has the breakdowns of memory mode.
origin: Written, from scenario.yaml.
queries:
  - name: operations
    run: report --mem-mode -F overhead,op,sym
    rows: 1
