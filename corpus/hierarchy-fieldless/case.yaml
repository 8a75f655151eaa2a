format: 1
guards: An event that lacks the field that is a hierarchy's key still has its samples.
origin: Written, from scenario.yaml.
defects:
  fieldless-levels: in a hierarchy, has no rows for an event that lacks the fields that are its keys
queries:
  - name: levels
    run: report --hierarchy -n -s size
    facts: [{samples: 1}]
    known: {fieldless-levels: [5.10, 6.1, 6.12, 7.3]}
