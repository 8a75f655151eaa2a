format: 1
guards: perf diff compares the mean cycles of the blocks between branches.
origin: Written, from the two scenarios.
defects:
  blocks-crash: diff -c cycles crashes
queries:
  - name: cycles
    perf: diff -c cycles new.data
    known: {blocks-crash: [5.10, 6.1]}
    lines:
      - "[work+16 -> work+32] 35"
      - "[work+64 -> work+80] -5"
  - name: streams
    perf: diff --stream new.data
    # One stream, since there are no source lines: 60 / 3 + 1 cycles, then 125 / 3 + 1.
    lines:
      - "cycles: 21, hits: 100.00% cycles: 42, hits: 100.00%"
