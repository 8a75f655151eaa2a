format: 1
guards: >-
  A removed loop counts as one iteration, and iter is a mean over the samples. perf before 5.0 added
  up the entries that it had removed, and printed iter:2968 avg_cycles:3 for these frames.
origin: Written, from scenario.yaml.
queries:
  # Of 32 entries, three runs of seven and the last are removed: ten entries, or 20 frames, are left.
  - name: history
    run: report --branch-history --no-children
    facts:
      - {srcline: f2+0, path: "", samples: 813, overhead: 64.47%} # 424 + 389 of 1261
      - {srcline: f1+0, path: "", samples: 277, overhead: 21.97%}
      - {srcline: main+17, path: "", samples: 171, overhead: 13.56%}
      - {path: f2 +0;f1 +9, overhead: 33.62%, annotation: "cycles:1", marks: 0}
      - {overhead: 33.62%, depth: 10, frame: f2 +27, cycles: 7, marks: 0}
      - {overhead: 33.62%, depth: 14, frame: f2 +27, cycles: 11, marks: 0}
      - {overhead: 33.62%, depth: 16, frame: f1 +9, annotation: "cycles:1 iter:1 avg_cycles:23"}
      - {overhead: 33.62%, depth: 18, frame: main +22, annotation: "cycles:1 iter:1 avg_cycles:23"}
      - {overhead: 33.62%, depth: 20, frame: main +38, annotation: "cycles:1 iter:1 avg_cycles:23"}
      - {overhead: 33.62%, depth: 20, iter: 1, avg_cycles: 23, marks: 424, branch_samples: 424}
    absent:
      - {overhead: 33.62%, depth: 21}
      - {iter: 2968}
  # Each sample has every branch of the turn four times, and its first four once more.
  - name: branches
    run: report -b -n -s symbol_from,symbol_to
    rows: 5
    facts:
      - {symbol_from: main, symbol_to: f1, samples: 6134} # 4 x 1261 + 424 + 389 + 277
      - {symbol_from: main, symbol_to: main, samples: 5916} # 4 x 1261 + 424 + 277 + 171
    summary: {period: 40352} # 32 x 1261
