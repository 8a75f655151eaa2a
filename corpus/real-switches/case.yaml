format: 1
guards: Latency follows the switch records that a real kernel writes, with preemption and exits.
origin: >-
  Recorded with `perf record -e cpu-clock -c 1000000 --switch-events` on two busy CPUs, and imported
  with --anonymize. The program works alone, then in two threads. The facts are perf 7.3's figures.
queries:
  - name: records
    run: report --stat
    facts:
      - {event: "", type: TOTAL, count: 232}
      - {event: "", type: SWITCH, count: 90}
      - {event: cpu-clock, type: SAMPLE, count: 122}
  - name: symbols
    run: report -F overhead,sample,comm,dso,sym
    facts:
      - {comm: phases, sym: spin, samples: 39}
  - name: latency
    run: report --latency -n -s sym
    facts:
      - {sym: spin, samples: 39, overhead: 31.97%, latency: 29.96%}
      - {sym: prepare, samples: 19, overhead: 15.57%, latency: 16.03%}
  - name: levels
    run: report --latency -n -s parallelism
    rows: 2
    facts:
      - {parallelism: 1, samples: 115, latency: 97.05%}
      - {parallelism: 2, samples: 7, latency: 2.95%}
