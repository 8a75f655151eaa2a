format: 1
guards: perf stat report prints the growth of each count in an interval, in its unit.
origin: Written, from scenario.yaml.
defects:
  running-totals: an interval shows the total so far, not the interval's count
queries:
  - name: intervals
    perf: stat report
    known: {running-totals: [6.12, 7.3]}
    lines:
      - 1.000000000 75 page-faults
      - 1.000000000 5.50 Joules energy
      - 2.000000500 42 page-faults
  - name: by-thread
    perf: stat report --per-thread
    known: {running-totals: [6.12, 7.3]}
    lines:
      - 1.000000000 main-thread-100 70 page-faults
      - 1.000000000 pool-thread-101 5 page-faults
      - 1.000000000 main-thread-100 4.50 Joules energy
      - 2.000000500 main-thread-100 30 page-faults
  - name: script
    perf: script
    lines:
      - 0 100 70 1000 1000 1000000000 page-faults
      - 0 101 2 1000 1000 1000000000 energy
