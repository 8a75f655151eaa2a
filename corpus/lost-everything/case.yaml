format: 1
guards: If every sample is lost, a warning says how many.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report
    rows: 0
    warnings: [Processed 7 samples and lost 100.00%]
