format: 1
guards: An LBR call stack takes the place of the stored user frames.
origin: Written, from scenario.yaml.
queries:
  - name: children
    run: report -n -s sym -g none
    rows: 4
    facts:
      - {sym: main, children: 100%, overhead: 0%}
      - {sym: scan, children: 80%, overhead: 80%}
      - {sym: parse, children: 70%, overhead: 20%}
      - {sym: render, children: 30%, overhead: 0%}
  - name: callers
    run: report -s comm,sym --no-children
    facts:
      - {path: scan;parse;main, overhead: 50%}
      - {path: scan;render;main, overhead: 30%}
      - {path: parse;main, overhead: 20%}
    absent:
      - {frame: stale}
