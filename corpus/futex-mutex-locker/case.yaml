format: 1
guards: Overlapping waits pair up by thread, and avg is perf's running figure, not the mean.
origin: >-
  Written, from scenario.yaml, to give the rows of a published futex-contention report.
  The totals and means are worked out from the scenario.
queries:
  - name: contention
    run: futex
    rows: 3
    facts:
      - {comm: mutex-locker, tid: 795251, lock: 0x55b14e6dd080, count: 3853, avg: 1279, max: 12270, min: 340}
      - {comm: mutex-locker, tid: 795253, lock: 0x55b14e6dd080, count: 2911, avg: 518, max: 51660261, min: 347}
      - {comm: mutex-locker, tid: 795252, lock: 0x55b14e6dd080, count: 3843, avg: 385, max: 24323998, min: 338}
      - {tid: 795251, total: 3864168, mean: 1002.90}
      - {tid: 795253, total: 53405844, mean: 18346.22}
      - {tid: 795252, total: 25860706, mean: 6729.30}
    summary: {waits: 10607, unpaired_entries: 0, unpaired_exits: 0}
  - name: by-count
    run: futex --sort count
    rows: 3
  - name: no-memory-samples
    run: c2c report
    error: data_src
