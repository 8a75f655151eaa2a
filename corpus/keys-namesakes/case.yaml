format: 1
guards: Functions that share a name or an offset stay apart, in rows, under Children and in call graphs.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report --no-children -g none -s sym
    rows: 6
    facts:
      - {sym: init, overhead: 46%}
      - {sym: init, overhead: 25%}
      - {sym: init, overhead: 18%}
      - {sym: init, overhead: 2%, mode: k}
      - {sym: open, overhead: 8%}
  - name: children
    run: report -g none -s dso,sym
    rows: 9
    facts:
      - {sym: main, children: 86%}
      - {dso: libio.so, sym: init, children: 20%, overhead: 18%}
  - name: filter
    run: report --no-children -g none -s dso,sym -S init,open -d app,libio.so
    rows: 4
  - name: callers-first
    run: report --no-children -s comm -g folded,0,caller,period
    rows: 10
    facts:
      - {path: main;init, own_period: 400}
      - {path: main;init, own_period: 250}
      - {path: main;init, own_period: 180}
      - {path: open, own_period: 80}
  - name: callees-first
    run: report --no-children -s comm -g graph,0,callee
    facts:
      - {path: init;0x400800, period: 35}
      - {path: init;0x400801, period: 17}
      - {path: init;0x500800, period: 8}
