format: 1
guards: Records at time 0 take effect in file order. Each child inherits only what came before its FORK.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s comm,sym
    rows: 2
    facts:
      - {comm: before, sym: old_main, samples: 2}
      - {comm: after, sym: new_main, samples: 3}
