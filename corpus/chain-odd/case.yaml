format: 1
guards: >-
  A chain that is empty, holds only markers, or has a marker, a zero or an unmapped address in it
  gives the frames that it has, in either order.
origin: Written, from scenario.yaml.
queries:
  - name: children
    run: report -n -s sym -g none
    facts:
      - {sym: main, children: 76%, overhead: 0%}
      - {sym: parse, children: 51%, overhead: 12%}
      - {sym: scan, children: 45%, overhead: 45%, samples: 3}
      - {sym: walk, children: 20%, overhead: 11%}
      - {sym: idle, children: 19%, overhead: 19%, samples: 4}
      - {sym: do_syscall, children: 13%, overhead: 0%}
  - name: callers
    run: report -s comm --no-children -g folded,0,caller,period
    rows: 7
    facts:
      - {path: main;parse;scan, own_period: 30}
      - {path: main;0x1234;0;scan, own_period: 14}
      - {path: do_syscall;vfs_read, own_period: 13}
      - {path: main;parse, own_period: 12}
      - {path: main;walk, own_period: 11}
      - {path: main;parse;walk, own_period: 9}
  - name: callees
    run: report -s dso,sym --no-children -g graph,0,callee
    facts:
      - {sym: scan, path: scan;parse;main, overhead: 30%}
      - {sym: idle, path: walk;parse;main, overhead: 9%}
    absent:
      - {sym: idle, frame: idle}
  - name: frames
    perf: script -F period,ip,sym
    lines:
      - '30'
      - 'scan'
      - 'parse'
      - 'main'
      - '14'
      - 'scan'
      - '0 [unknown]'
      - '1234 [unknown]'
      - 'main'
    absent: ['ffffffffffffff80', 'fffffffffffffe00']
