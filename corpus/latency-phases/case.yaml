format: 1
guards: >-
  A sample's latency is its period divided by the number of running threads. A serial phase and a
  four-way phase of equal length take 20% and 80% of the CPU time, but half the wall time each.
origin: Written, from scenario.yaml.
queries:
  - name: by-symbol
    run: report --latency -n -s sym
    rows: 2
    facts:
      - {sym: serial, samples: 100, overhead: 20%, latency: 50%}
      - {sym: parallel, samples: 400, overhead: 80%, latency: 50%}
  - name: by-comm
    run: report --latency -s comm
    rows: 2
    facts:
      - {comm: app, overhead: 40%, latency: 62.5%} # (100 + 100 / 4) / 200
      - {comm: worker, overhead: 60%, latency: 37.5%}
  - name: by-level
    run: report -n -s parallelism
    rows: 2
    facts:
      - {parallelism: 1, samples: 100, latency: 50%}
      - {parallelism: 4, samples: 400, latency: 50%}
  - name: parallel-only
    run: report --latency -s sym --parallelism 2-4
    rows: 1
    facts:
      - {sym: parallel, overhead: 80%, latency: 50%}
  - name: parallel-relative
    run: report --latency -s comm --parallelism 4 --percentage relative
    rows: 2
    facts:
      - {comm: app, overhead: 25%, latency: 25%}
      - {comm: worker, overhead: 75%, latency: 75%}
