format: 1
guards: The pages that perf kmem counts as allocated, freed, failed and live.
origin: Written, from scenario.yaml.
queries:
  - name: pages
    perf: kmem stat --page --alloc
    # A page has 4 KB. The requests include the one that failed.
    lines:
      - 512 | 16 | 1 | 2 | MOVABLE
      - 256 | 8 | 2 | 0 | UNMOVABL
      - "Total allocation requests : 5 [ 64 KB ]"
      - "Total free requests : 3 [ 16 KB ]"
      - "Total alloc+freed requests : 2 [ 12 KB ]"
      - "Total free-only requests : 1 [ 4 KB ]"
      - "Total allocation failures : 1 [ 32 KB ]"
  - name: callers
    perf: kmem stat --page --caller -s hit
    lines:
      - 8 | 2 | 0 | UNMOVABL | K | 1100
  - name: live
    perf: kmem stat --page --live --alloc -s page
    lines:
      - 512 | 16 | 1 | 2 | MOVABLE
      - 256 | 4 | 1 | 0 | UNMOVABL
    absent: ["768"]
