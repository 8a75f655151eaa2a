format: 1
guards: A capture in pipe mode groups and selects its events as its file would.
origin: Written, from scenario.yaml.
queries:
  - name: groups
    run: evlist -g
    facts: [{event: page-faults, leader: 1}]
    known: {piped-group-list: [6.12]}
  - name: fields-by-type
    run: "script -F sw: -F hw:period"
    facts: [{period: 4}]
