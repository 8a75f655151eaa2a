format: 1
guards: A new process gets a copy of its parent's maps, and a new thread shares them.
origin: Written, from scenario.yaml.
queries:
  - name: by-object
    run: report -n -s comm,dso,sym
    rows: 7
    facts:
      - {comm: child, dso: server, sym: serve, samples: 1}
      - {comm: thread, dso: plugin, sym: hook, samples: 2}
      - {comm: child, dso: "[unknown]", samples: 4}
      - {comm: parent, dso: "[unknown]", samples: 8}
      - {comm: grandchild, dso: server, sym: serve, samples: 16}
      - {comm: grandchild, dso: helper, sym: assist, samples: 32}
      - {comm: older, dso: "[unknown]", samples: 64}
