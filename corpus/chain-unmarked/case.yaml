format: 1
guards: Root first, the frames before a chain's first marker are in that marker's mode.
origin: Written, from scenario.yaml.
queries:
  - name: root-first
    perf: report --no-children -s comm -g folded,0,caller,count
    lines: [1 sys_read;spin]
  - name: leaf-first
    perf: report --no-children -s comm -g folded,0,callee,count
    lines: [1 0xffffffff81001000;sys_read]
