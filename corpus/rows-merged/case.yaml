format: 1
guards: Rows that are merged after a renaming add up their samples, periods, weights, Children and chains.
origin: Written, from scenario.yaml.
defects:
  merged-frames: prints the frames of a row that is merged into another as bare addresses
  merged-counts: counts each path of a row that is merged into another as one sample
queries:
  - name: children
    run: report -n --show-total-period -s comm,sym
    facts:
      - {sym: parse, path: "", children: 75%, overhead: 8%}
      - {sym: scan, path: "", children: 81%, samples: 10, period: 76}
      - {sym: main, path: main;parse;scan, period: 56}
    known: {merged-frames: [6.12, 7.3]}
  - name: counts
    run: report --no-children -s comm -g graph,0,caller,count
    facts:
      - {path: main;parse, samples: 8}
      - {path: main;parse;scan, samples: 6}
      - {path: main;render;scan, samples: 5}
    known: {merged-frames: [6.12, 7.3], merged-counts: [5.10, 6.1, 6.12, 7.3]}
  - name: paths
    run: report --no-children -s comm -g folded,0,callee,period
    rows: 6
    facts:
      - {path: scan;parse;main, own_period: 51}
    known: {merged-frames: [6.12, 7.3]}
  - name: means
    run: report --no-children -g none -s comm,sym -F sample,weight1,comm,sym
    rows: 3
    facts:
      - {sym: scan, samples: 10, weight1: 23.0}
      - {sym: page_fault, samples: 2, weight1: 1.5}
  - name: cpu-modes
    perf: report --no-children -g none -s comm --show-cpu-utilization
    lines: [100.00% 16.00% 84.00% worker]
  - name: hierarchy
    perf: report --hierarchy --no-children -g none -n -s comm,sym
    lines: [100.00% 13 worker, "76.00% 10 [.] scan", "16.00% 2 [k] page_fault", "8.00% 1 [.] parse"]
