format: 1
guards: The markers in a chain say where each frame is looked up, in either order, and are no frames.
origin: Written, from scenario.yaml.
queries:
  - name: children
    run: report -n -s dso,sym -g none
    rows: 9
    facts:
      - {sym: main, dso: app, children: 95%, overhead: 0%}
      - {sym: do_syscall, dso: "[kernel.kallsyms]", mode: k, children: 85%, overhead: 15%}
      - {sym: copy_user, mode: k, children: 70%, overhead: 70%}
      - {sym: save, children: 70%, overhead: 10%}
      - {sym: write, dso: libc.so.6, mode: ., children: 60%}
      - {sym: vfs_write, mode: k, children: 45%}
      - {sym: load, children: 30%, overhead: 5%}
  - name: objects
    run: report -s dso -g none
    rows: 3
    facts:
      - {dso: app, children: 100%, overhead: 15%}
      - {dso: libc.so.6, children: 85%, overhead: 0%}
      - {dso: "[kernel.kallsyms]", children: 85%, overhead: 85%}
  - name: callers
    run: report -s dso,sym --no-children
    facts:
      - {sym: copy_user, path: copy_user;vfs_write;do_syscall;write;save;main, overhead: 45%}
      - {sym: copy_user, path: copy_user;vfs_read;do_syscall;read;load;main, overhead: 25%}
    absent:
      - {sym: load, depth: 1}
  - name: paths
    run: report -s comm --no-children -g folded,caller,count
    rows: 5
    facts:
      - {path: main;save;write;do_syscall;vfs_write;copy_user, own_samples: 9}
      - {path: main;load;read;do_syscall;vfs_read;copy_user, own_samples: 5}
      - {path: main;save;write;do_syscall, own_samples: 3}
      - {path: main;save, own_samples: 2}
