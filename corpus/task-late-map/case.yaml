format: 1
guards: The times of samples end rounds in --mmaps too, so a map that is two rounds late comes last.
origin: Written, from scenario.yaml.
queries:
  - name: maps
    run: report --mmaps
    facts: [{path: /scenario/late}]
    absent: [{path: /scenario/newer}]
