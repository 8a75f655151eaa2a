format: 1
guards: The ids after a pipe's short attr are no fields of it.
origin: Written, from scenario.yaml.
queries:
  - name: attributes
    run: evlist -v
    facts: [{event: cycles}]
    known: {piped-short-attr: [6.12]}
defects: {piped-short-attr: takes the ids after a short attr in a pipe for its later fields}
