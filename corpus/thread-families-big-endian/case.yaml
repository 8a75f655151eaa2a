format: 1
guards: >-
  The pids and tids of COMM, FORK, EXIT and MMAP2 records of the other byte order are swapped one by
  one.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n --show-total-period -s comm,dso
    rows: 13
    facts:
      - {comm: pool, dso: server, samples: 3, period: 317}
      - {comm: server, dso: plugin, samples: 1, period: 102}
      - {comm: pool, dso: plugin, samples: 1, period: 103}
      - {comm: fifteen-letters, dso: tool, samples: 3, period: 331}
      - {comm: pool, dso: "[unknown]", samples: 1, period: 105}
      - {comm: busy, dso: server, samples: 1, period: 106}
      - {comm: pool, dso: late, samples: 1, period: 108}
      - {comm: fifteen-letters, dso: "[unknown]", samples: 1, period: 111}
      - {comm: ":300", dso: tool, samples: 1, period: 112}
      - {comm: early, dso: tool, samples: 1, period: 113}
      - {comm: ":400", dso: "[unknown]", samples: 1, period: 114}
      - {comm: ":500", dso: "[unknown]", samples: 1, period: 115}
      - {comm: stray, dso: plugin, samples: 1, period: 116}
