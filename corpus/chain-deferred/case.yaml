format: 1
guards: A deferred user chain completes every waiting sample that has its cookie, and no other.
origin: Written, from scenario.yaml.
queries:
  - name: paths
    run: report -s comm --no-children -g folded,caller,count
    rows: 5
    facts:
      - {path: main;save;vfs_write, own_samples: 4}
      - {path: main;load;vfs_read, own_samples: 3}
      - {path: main;vfs_read, own_samples: 2}
      - {path: main;save, own_samples: 1}
  - name: children
    run: report -n -s sym -g none
    rows: 5
    facts:
      - {sym: main, children: 100%, samples: 0}
      - {sym: save, children: 50%, samples: 1}
      - {sym: load, children: 30%, samples: 0}
      - {sym: vfs_read, children: 50%, samples: 5}
