format: 1
guards: A capture in pipe mode gives the same latencies as a file, although perf refuses it.
origin: Written, from scenario.yaml.
queries:
  - name: by-symbol
    run: report --latency -n -s sym,parallelism
    rows: 2
    facts:
      - {sym: serial, parallelism: 1, samples: 100, overhead: 20%, latency: 50%}
      - {sym: parallel, parallelism: 4, samples: 400, overhead: 80%, latency: 50%}
  - name: overhead-only
    run: report -F overhead,sample,sym
    rows: 2
    facts:
      - {sym: serial, samples: 100, overhead: 20%}
      - {sym: parallel, samples: 400, overhead: 80%}
