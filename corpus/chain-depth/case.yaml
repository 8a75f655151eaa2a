format: 1
guards: A chain is cut after 127 frames, not counting its markers, unless --max-stack allows more.
origin: Written, from scenario.yaml.
queries:
  - name: default
    run: report -s sym -g callee,none
    rows: 6
    facts:
      - {sym: walk, children: 100%}
      - {sym: root127, children: 30%}
    absent:
      - {sym: root128}
  - name: deeper
    run: report -s sym -g callee,none --max-stack 128
    rows: 7
    facts:
      - {sym: root128, children: 20%}
  - name: from-the-root
    run: report --no-children -s sym -g folded,caller
    facts:
      - {sym: leaf127, depth: 127, frame: leaf127}
      - {sym: leaf128, depth: 127, frame: walk}
