format: 1
guards: >-
  Loops are removed by perf's rule, which leaves part of a nested loop in place, and misses a loop
  whose source shares a hash slot with an earlier one.
origin: Written, from scenario.yaml.
queries:
  # With I for the inner branch, O for the outer and C for the call, IIIO IIIO IIIO C loses the
  # second I (2 cycles) and then the run IIOI (16 cycles). I I* O I I* I O C is left.
  - name: history
    run: report --branch-history --no-children
    facts:
      - {sym: matrix, path: "", overhead: 75%}
      - {sym: matrix, depth: 1, frame: matrix +16, annotation: COND_BWD}
      - {sym: matrix, depth: 2, frame: matrix +32, annotation: "cycles:2"}
      - {sym: matrix, depth: 4, frame: matrix +32, annotation: "cycles:2 iter:1 avg_cycles:2", marks: 30}
      - {sym: matrix, depth: 5, frame: matrix +8, annotation: "COND_BWD predicted:0.0%"}
      - {sym: matrix, depth: 6, frame: matrix +48, annotation: "cycles:10"}
      - {sym: matrix, depth: 10, frame: matrix +32, annotation: "cycles:2 iter:1 avg_cycles:16", marks: 30}
      - {sym: matrix, depth: 15, frame: matrix +0, annotation: CALL}
      - {sym: matrix, depth: 16, frame: main +8, annotation: "cycles:5"}
      - {sym: other, depth: 10, frame: other +33, annotation: "cycles:4"}
      - {sym: other, depth: 12, frame: main +16, annotation: "cycles:5"}
    absent:
      - {depth: 17}
      - {sym: other, marks: 10}
