format: 1
guards: >-
  perf divides a frame's marks by one less than its samples. One sample therefore shows no iter, two
  show iter:2, and more show iter:1. The typed table has the true counts beside it.
origin: Written, from scenario.yaml.
queries:
  - name: history
    run: report --branch-history --no-children
    rows: 15 # three rows, of four frames each
    facts:
      - {sym: once, frame: main +8, marks: 1, branch_samples: 1, annotation: "cycles:1"}
      - {sym: twice, frame: main +8, marks: 2, branch_samples: 2, annotation: "cycles:1 iter:2 avg_cycles:9"}
      - {sym: thrice, frame: main +8, marks: 3, branch_samples: 3, annotation: "cycles:1 iter:1 avg_cycles:9"}
