format: 1
guards: >-
  The files of a directory are merged by time, so a record in one bears on samples in the others.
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
  - name: order
    perf: script -F comm,cpu,period
    known: {directory: [5.10]}
    lines:
      - 'shell [000] 1'
      - 'tool [003] 8'
      - 'tool [001] 4'
      - 'tool [003] 16'
      - 'shell [000] 2'
