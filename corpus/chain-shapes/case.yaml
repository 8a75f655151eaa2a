format: 1
guards: Each form, order, value, key and limit of a call graph shows the chains as they were sampled.
origin: Written, from scenario.yaml.
queries:
  - name: default
    run: report
    facts:
      - {sym: main, path: "", children: 99.9%, overhead: 0%}
      - {sym: render, path: "", children: 48%}
      - {sym: sys_write, path: "", mode: k, children: 18%}
      - {sym: main, path: main;parse;scan, overhead: 41%}
      - {sym: main, path: main;tidy, overhead: 0.5%}
    absent:
      - {path: main;trace}
  - name: graph-callee
    run: report -n --show-total-period -s dso,sym -g graph,0,callee,period
    facts:
      - {sym: scan, path: scan;parse, period: 410}
      - {sym: scan, path: scan;render, period: 240}
      - {sym: render, path: render;main, period: 480}
  - name: graph-self
    run: report --no-children -s sym
    facts:
      - {sym: scan, path: scan;parse;main, overhead: 41%}
      - {sym: fill, path: fill;0x999000;render;main, overhead: 6%}
    absent:
      - {sym: main}
  - name: graph-count
    run: report --no-children -s comm -g graph,0,caller,count
    facts:
      - {path: main, samples: 23}
      - {path: main;parse, samples: 7}
      - {path: main;render, samples: 14}
      - {path: start, samples: 1}
  - name: graph-at-threshold
    run: report --no-children -s comm -g graph,6,caller
    facts:
      - {path: main;render;0x999000;fill, overhead: 6%}
    absent:
      - {path: main;tidy}
  - name: graph-past-threshold
    run: report --no-children -s comm -g graph,6.2,caller
    facts:
      - {path: main;render;write, overhead: 18%}
    absent:
      - {frame: fill}
  - name: graph-print-limit
    run: report --no-children -s comm -g graph,0,2,caller
    facts:
      - {path: main;render;scan, overhead: 24%}
  - name: graph-address
    run: report --no-children -s comm -g graph,0,caller,address
    facts:
      - {path: main +8;parse +8;scan +4, period: 300}
      - {path: main +8;parse +16;scan +8, period: 110}
      - {path: main +8;parse +4, period: 100}
  - name: fractal-caller
    run: report -s sym -g fractal,0,caller,function,percent
    facts:
      - {sym: render, path: render;scan, period: 240}
      - {sym: parse, path: parse;scan, period: 410}
  - name: fractal-callee
    run: report --no-children -s dso -g fractal,0,callee
    facts:
      - {dso: app, path: scan, period: 650}
      - {dso: app, path: scan;render, period: 240}
  # Of render's 480, the 60 of fill are 12.5%.
  - name: fractal-at-threshold
    run: report --no-children -s comm -g fractal,12.5,caller
    facts:
      - {path: main;render;0x999000;fill, period: 60}
  - name: fractal-past-threshold
    run: report --no-children -s comm -g fractal,12.6,caller,period
    facts:
      - {path: main;render;write, period: 180}
    absent:
      - {frame: fill}
  - name: fractal-count
    run: report --no-children -s comm -g fractal,20,caller,count
    facts:
      - {path: main;render;scan, samples: 5}
  - name: flat-caller
    run: report --no-children -s comm -g flat,0,caller
    rows: 9
    facts:
      - {path: main;parse, own_period: 100, period: 510}
  - name: flat-callee
    run: report -s sym -g flat,10,callee,period
    facts:
      - {sym: parse, path: parse;main, own_period: 510}
      - {sym: write, path: write;render;main, own_period: 180}
    absent:
      - {sym: fill, depth: 4}
  - name: flat-at-threshold
    run: report --no-children -s comm -g flat,18,callee,count
    rows: 4
    facts:
      - {path: vfs_write;sys_write;write;render;main, own_samples: 3}
  - name: flat-print-limit
    run: report --no-children -s comm -g flat,0,2,callee
    rows: 3
    facts:
      - {path: scan;render;main, own_period: 240}
  - name: folded-children
    run: report -s sym -g folded,0,caller,period
    facts:
      - {sym: render, path: render;write;sys_write;vfs_write, own_period: 180}
      - {sym: parse, path: main;parse, own_period: 100}
  - name: folded-at-threshold
    run: report --no-children -s comm -g folded,10,caller
    rows: 5
    facts:
      - {path: main;parse, own_period: 100}
  - name: folded-past-threshold
    run: report --no-children -s comm -g folded,10.2,callee,count
    rows: 4
    facts:
      - {path: scan;parse;main, own_samples: 3}
  - name: folded-print-limit
    run: report --no-children -s comm -g folded,0,3,callee,address
    rows: 4
    facts:
      - {path: scan +4;parse +8;main +8, own_period: 300}
      - {path: scan +4;render +8;main +16, own_period: 240}
  - name: bare
    run: report --no-children -s dso -g
    facts:
      - {dso: "[kernel.kallsyms]", path: main;render;write;sys_write;vfs_write, overhead: 18%}
  - name: inverted
    run: report --no-children -s dso -G
    facts:
      - {dso: app, path: main;render, overhead: 30%}
  - name: innermost-two
    run: report -s sym -g folded,0,callee --max-stack 2
    facts:
      - {sym: main, path: "", children: 10.9%}
      - {sym: sys_write, path: "", children: 18%}
    absent:
      - {sym: write}
  - name: outermost-three
    run: report --no-children -s comm -g folded,0,caller --max-stack 3
    facts:
      - {path: main;render;write, own_period: 180}
      - {path: main;parse;scan, own_period: 410}
  - name: resolved-frames
    run: report --no-children -s comm -g folded,0,caller -U
    facts:
      - {path: main;render;fill, own_period: 60}
  # The limit goes by Children, and is the threshold of the graphs too.
  - name: percent-limit
    run: report --children -s sym --percent-limit 24
    facts:
      - {sym: render, path: "", children: 48%, overhead: 0%}
      - {sym: render, path: render;scan, overhead: 24%}
    absent:
      - {sym: write}
      - {frame: write}
  # The filter is on a sample's own symbol; those that pass count for all their callers.
  - name: filtered-callers
    run: report -s dso,sym -S parse,render,scan -g none
    rows: 4
    facts:
      - {sym: main, children: 75%, overhead: 0%}
      - {sym: render, children: 24%, overhead: 0%}
      - {sym: scan, children: 65%, overhead: 65%}
      - {sym: parse, children: 51%, overhead: 10%}
  - name: relative
    run: report --no-children -s sym -S scan,parse --percentage relative
    facts:
      - {sym: scan, path: "", overhead: 86.67%} # 650 of 750
      - {sym: scan, path: scan;parse, overhead: 41%}
  - name: self-before-children
    run: report -F overhead,overhead_children,sample,sym -g none
    facts:
      - {sym: parse, children: 51%, overhead: 10%, samples: 4}
  # Self must not stand in for a Children that was not added up, nor order the rows.
  - name: children-not-added
    run: report --no-children -F overhead_children,sym -g none
    facts:
      - {sym: parse, children: "", overhead: 10%}
  # By default a parent is a function that starts with sys_.
  - name: parent
    perf: report --no-children -g none -s parent
    lines: ["82.00% [other]", 18.00% sys_write]
  - name: parent-pattern
    perf: report --no-children -g none -s sym -p parse|render
    lines: ["41.00% [.] scan parse", "24.00% [.] scan render", "10.00% [.] parse parse", "0.50% [.] tidy [other]"]
  - name: innermost-parent
    perf: report --no-children -g none -s comm -p ^(write|render)$ -x
    lines: [30.00% app render, 18.00% app write]
    absent: ["[other]"]
  - name: callees-ignored
    perf: report --no-children -s sym -g folded,0,callee --ignore-callees render
    lines: ["48.00% [.] render", 48.00% render;main, "41.00% [.] scan", 41.00% scan;parse;main]
    absent: [write, fill]
  - name: folded-separator
    perf: report --no-children -s comm -g folded,20 -t /
    lines: [41.00% scan/parse/main, 24.00% scan/render/main]
  # Red from 5% up, green from above 0.5%.
  - name: colours
    perf: report --no-children -s sym -g graph,20 --stdio-color always
    lines: [31m 65.00%, 31m 6.00%, "0.50% [.] tidy"]
  - name: drawn-graph
    perf: report --no-children -s comm -g graph,5,caller
    lines: ["--99.90%--main", "|--51.00%--parse", "| --41.00%--scan", "--48.00%--render", "|--24.00%--scan",
            "|--18.00%--write", "| sys_write", "--6.00%--0x999000"]
  - name: drawn-children
    perf: report -s dso,sym -g graph,callee --percent-limit 20
    lines: ["99.90% 0.00% app [.] main", "65.00% 65.00% app [.] scan", "|--41.00%--parse", "--24.00%--render"]
