format: 1
guards: A directory's header has its version, and the idle task has no JIT map.
origin: Written, from scenario.yaml.
queries:
  - name: header
    perf: script --header -I -F dso,ip
    lines: ["node0 cpu list : 0", "node1 cpu list : 1-3", "directory data version : 1", 400010 (//anon)]
    known: {directory: [5.10]}
