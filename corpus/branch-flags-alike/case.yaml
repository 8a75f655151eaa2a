format: 1
guards: Branches with equal flags share a row, in whatever order they come.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -b -n -s mispredict,cycles
    rows: 3
    facts: [{mispredict: N, cycles: 2, samples: 2}]
