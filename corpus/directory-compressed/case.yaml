format: 1
guards: Each file of a directory has a zstd stream of its own, with its own part record.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n --show-total-period -s comm,dso,sym
    rows: 3
    facts:
      - {comm: shell, sym: prompt, samples: 2, period: 3}
      - {comm: tool, sym: prompt, samples: 1, period: 8}
      - {comm: tool, sym: run, samples: 2, period: 20}
    summary: {lost_samples: 3}
