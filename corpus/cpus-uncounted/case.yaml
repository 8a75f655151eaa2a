format: 1
guards: -C selects CPUs though the capture does not say how many there are.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s cpu -C 3
    rows: 1
    facts: [{cpu: 3, samples: 1}]
    known: {uncounted-cpus: [5.10, 6.1, 6.12]}
defects: {uncounted-cpus: refuses `-C` for a capture that does not say how many CPUs there are}
