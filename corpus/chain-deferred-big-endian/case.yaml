format: 1
guards: The cookie and the frames of a deferred chain are swapped.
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
