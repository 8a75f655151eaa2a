format: 1
guards: Names and maps take effect in time order, not in file order, also across one round.
origin: Written, from scenario.yaml.
queries:
  - name: by-comm
    run: report -n -s comm,dso,sym
    rows: 4
    warnings: []
    facts:
      - {comm: first, dso: old, sym: before, samples: 9}
      - {comm: second, dso: old, sym: before, samples: 2}
      - {comm: second, dso: new, sym: after, samples: 20}
      - {comm: third, dso: new, sym: after, samples: 32}
  - name: time-window
    run: report -n -s comm,cpu --time 0.0000015,0.000005
    rows: 2
    facts:
      - {comm: first, cpu: 1, samples: 8, overhead: 57.14%}
      - {comm: second, cpu: 0, samples: 6, overhead: 42.86%}
