format: 1
guards: A wait cannot end before it starts.
origin: Written, from scenario.yaml.
queries:
  - name: waits
    run: futex
    rows: 1
    facts: [{lock: 0xb0, total: 500}]
