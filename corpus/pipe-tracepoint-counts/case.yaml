format: 1
guards: The records after a pipe's tracing data are counted.
origin: Written, from scenario.yaml.
queries:
  - name: counts
    run: report --stat
