format: 1
guards: The records of a compressed pipe are counted.
origin: Written, from scenario.yaml.
queries:
  - name: counts
    run: report --stat
