format: 1
guards: An event that the capture does not name gets no modifiers that its attr lacks.
origin: Written, from scenario.yaml.
queries:
  - name: lines
    run: script -F event,period
    facts: [{event: cycles}]
