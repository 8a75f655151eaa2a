format: 1
guards: Overhead follows periods, not counts, even past 32 bits. A period of 0 still makes a row.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym
    rows: 3
    facts:
      - {sym: rare, samples: 1, period: 9_000_000_000, overhead: 90}
      - {sym: often, samples: 20, period: 1_000_000_000, overhead: 10}
      - {sym: free, samples: 1, period: 0, overhead: 0}
