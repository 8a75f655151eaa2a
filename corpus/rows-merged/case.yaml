format: 1
guards: Rows that are merged after a renaming add up their samples, periods, weights, Children and chains.
origin: Written, from scenario.yaml.
queries:
  - name: children
    run: report -n --show-total-period -s comm,sym
    facts:
      - {sym: parse, path: "", children: 75%, overhead: 8%}
      - {sym: scan, path: "", children: 81%, samples: 10, period: 76}
      - {sym: main, path: main;parse;scan, period: 56}
  - name: counts
    run: report --no-children -s comm -g graph,0,caller,count
    facts:
      - {path: main;parse, samples: 8}
      - {path: main;parse;scan, samples: 6}
      - {path: main;render;scan, samples: 5}
  - name: paths
    run: report --no-children -s comm -g folded,0,callee,period
    rows: 6
    facts:
      - {path: scan;parse;main, own_period: 51}
  - name: means
    run: report --no-children -g none -s comm,sym -F sample,weight1,comm,sym
    rows: 3
    facts:
      - {sym: scan, samples: 10, weight1: 23.0}
      - {sym: page_fault, samples: 2, weight1: 1.5}
