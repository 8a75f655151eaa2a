format: 1
guards: The access of a map is read in either byte order.
origin: Written, from scenario.yaml.
queries:
  - name: maps
    run: report --mmaps
