format: 1
guards: BUILD_ID records take the place of the table.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n --show-total-period -s comm,dso,sym
    rows: 5
    facts:
      - {comm: old, dso: kept, sym: kept_code, samples: 1, period: 101}
      - {comm: old, dso: rebuilt, sym: "0x0000000000001000", samples: 1, period: 102}
      - {comm: old, dso: short, sym: short_code, samples: 1, period: 103}
      - {comm: old, dso: upgraded, sym: "0x0000000000001008", samples: 1, period: 104}
      - {comm: new, dso: upgraded, sym: upgraded_code, samples: 1, period: 105}
