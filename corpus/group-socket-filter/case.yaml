format: 1
guards: With --socket-filter, a group's member keeps all its samples on that socket.
origin: Written, from scenario.yaml.
defects:
  unpaired-members: may give a group's members rows of their own for one command, with `--socket-filter`
queries:
  - name: rows
    run: report -n -s comm,cpu --socket-filter 1
    facts: [{event: instructions, comm: app, samples: 2}]
    known: {unpaired-members: [7.3]}
