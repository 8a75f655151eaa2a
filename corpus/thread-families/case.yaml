format: 1
guards: >-
  Names and maps pass from the right parent to threads and processes, also where records are missing
  or tids are reused.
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
  - name: moments
    perf: script -F comm,pid,tid,period
    lines:
      - 'pool 100/102 101'
      - 'server 100/100 102'
      - 'pool 200/200 103'
      - 'fifteen-letters 200/200 104'
      - 'pool 100/101 105'
      - 'busy 100/101 106'
      - 'pool 100/101 107'
      - 'pool 100/102 108'
      - 'pool 100/102 109'
      - 'fifteen-letters 102/102 110'
      - 'fifteen-letters 102/102 111'
      - ':300 300/300 112'
      - 'early 300/301 113'
      - ':400 400/400 114'
      - ':500 500/500 115'
      - 'stray 600/601 116'
      - 'fifteen-letters 4194303/4194303 117'
