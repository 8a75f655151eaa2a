format: 1
guards: A raw event is of the PMU cpu.
origin: Written, from scenario.yaml.
queries:
  - name: attributes
    run: evlist -v
    facts: [{event: r1234}]
