format: 1
guards: An attr whose own size is 0, as the first recorders wrote it, has 64 bytes.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n --show-total-period -s sym
    rows: 3
    facts:
      - {sym: main, samples: 5, period: 5000}
      - {sym: work, samples: 3, period: 3000}
      - {sym: schedule, samples: 2, period: 2000}
