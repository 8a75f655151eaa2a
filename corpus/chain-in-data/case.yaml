format: 1
guards: A frame in a data symbol keeps its offset there, and is one node with the symbol's other frames.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -s sym -g none
    facts: [{sym: table+0x18, children: 100%}]
  - name: tree
    perf: report --no-children -s comm -g folded,0,callee,count
    lines: [2 spin;table]
