format: 1
guards: Without FINISHED_ROUND, records take effect by time, however far back it goes.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s comm
    rows: 3
    facts:
      - {comm: third, samples: 4}
      - {comm: second, samples: 2}
      - {comm: first, samples: 1}
