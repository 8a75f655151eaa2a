format: 1
guards: >-
  An LBR call stack follows the kernel's frames, may be empty, and is not used for a chain without a
  user part.
origin: Written, from scenario.yaml.
queries:
  - name: callees
    run: report -s sym --no-children -g folded,0,callee,period
    facts:
      - {path: scan;parse;main, own_period: 40}
      - {path: walk;walk;walk;walk;main, own_period: 25}
      - {path: vfs_read;do_syscall;parse;main, own_period: 20}
      - {path: vfs_read;do_syscall, own_period: 10}
      - {sym: idle, path: "", period: 5}
    absent:
      - {path: idle;main}
  - name: callers
    run: report -s sym -d app --no-children -g folded,0,caller,period
    facts:
      - {path: main;parse;scan, own_period: 40}
      - {path: main;walk;walk;walk;walk, own_period: 25}
