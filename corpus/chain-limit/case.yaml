format: 1
guards: The limit on frames counts no markers, and is 127 unless it is given.
origin: Written, from scenario.yaml.
queries:
  - name: default
    run: report -s sym --no-children -g folded,0,callee,period
    rows: 5
    facts:
      - {depth: 127, frame: exact, own_period: 5}
      - {depth: 127, frame: last_kept, own_period: 3}
      - {depth: 4, frame: main, own_period: 2}
  - name: three
    run: report -s comm --no-children -g folded,0,callee,period --max-stack 3
    rows: 4
    facts:
      - {path: vfs_read;leaf;walk, own_period: 5}
      - {path: leaf;walk;walk, own_period: 3}
      - {path: vfs_read;do_syscall;read, own_period: 2}
  - name: outermost
    run: report -s comm --no-children -g folded,0,caller,period --max-stack 3
    rows: 4
    facts:
      - {path: exact;walk;walk, own_period: 5}
      - {path: dropped;last_kept;walk, own_period: 3}
      - {path: main;read;do_syscall, own_period: 2}
