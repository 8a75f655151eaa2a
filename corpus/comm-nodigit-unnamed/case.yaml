format: 1
guards: Under comm_nodigit, a name that one thread gets is not given to the other unnamed ones.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report --show-total-period -s comm_nodigit
    facts: [{comm_nodigit: app, period: 1}]
