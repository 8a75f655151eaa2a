format: 1
guards: >-
  --stat counts every record once under its type, and each event's samples apart. An event without
  samples is hidden unless --no-skip-empty asks for it.
origin: Written, from scenario.yaml.
queries:
  - name: stat
    run: report --stat
    rows: 15
    facts:
      - {event: "", type: TOTAL, count: 16530}
      - {event: "", type: MMAP, count: 226, percent: 1.4%}
      - {event: "", type: COMM, count: 1596, percent: 9.7%}
      - {event: "", type: EXIT, count: 2}
      - {event: "", type: THROTTLE, count: 121}
      - {event: "", type: UNTHROTTLE, count: 117}
      - {event: "", type: FORK, count: 1595, percent: 9.6%}
      - {event: "", type: SAMPLE, count: 719, percent: 4.3%}
      - {event: "", type: MMAP2, count: 12147, percent: 73.5%}
      - {event: "", type: CGROUP, count: 2}
      - {event: "", type: FINISHED_ROUND, count: 2}
      - {event: "", type: THREAD_MAP, count: 1}
      - {event: "", type: CPU_MAP, count: 1}
      - {event: "", type: TIME_CONV, count: 1}
      - {event: cycles, type: SAMPLE, count: 719}
    absent:
      - {event: dummy}
  - name: with-empty
    run: report --stat --no-skip-empty
    facts:
      - {event: "", type: TOTAL, count: 16530}
      - {event: "", type: LOST, count: 0}
      - {event: cycles, type: SAMPLE, count: 719}
      - {event: dummy, type: SAMPLE, count: 0}
  - name: rows
    run: report -n -s comm,dso
    rows: 1
    facts:
      - {event: cycles, comm: app, dso: app, samples: 719}
