format: 1
guards: A script gets the fields of tracepoints of the other byte order.
origin: Written, from scenario.yaml.
queries:
  - name: plain-waits
    run: futex
    rows: 4
    facts:
      - {comm: "pool [1] x", tid: 101, lock: 0xb0, count: 3, avg: 575, mean: 433.67, total: 1301, max: 1001, min: 100}
      - {comm: renamed, tid: 100, lock: 0xa0, count: 1, total: 7000}
      - {comm: renamed, tid: 100, lock: 0xb0, count: 1, total: 50}
      - {comm: ":102", tid: 102, lock: 0xb0, count: 1, total: 9}
    summary: {waits: 6, total_wait: 8360, other_calls: 6, unpaired_entries: 2, unpaired_exits: 1}
