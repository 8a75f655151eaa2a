format: 1
guards: An event keeps the name that a pipe gives it.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: script
    facts: [{event: cycles}]
  - name: hierarchy
    run: report --hierarchy -s comm,sym
    rows: 2
    known: {empty-piped-hierarchy: [5.10, 6.1]}
defects: {empty-piped-hierarchy: finds no samples for a hierarchy in pipe mode}
