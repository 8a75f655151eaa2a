format: 1
guards: A later record renames an event, whatever the header calls it.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym
    rows: 2
    facts:
      - {event: cycles, samples: 2}
      - {event: retired, samples: 3}
