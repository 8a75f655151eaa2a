format: 1
guards: Each block between two branches has the cycles of the branch that ends it, in sum and on average.
origin: Written, from scenario.yaml.
defects:
  blocks-crash: crashes at --total-cycles
queries:
  # The sums add up to 1000, and the means to 230.
  - name: blocks
    perf: report --total-cycles
    lines:
      - 60.00% 600 65.22% 150 [hot+0 -> hot+32] app
      - 30.00% 300 13.04% 30 [warm+0 -> warm+16] app
      - 10.00% 100 21.74% 50 [warm+64 -> warm+96] app
    known: {blocks-crash: [5.10, 6.1]}
  - name: at-limit
    perf: report --total-cycles --percent-limit 30
    lines: [60.00% 600, 30.00% 300]
    absent: [warm+64]
    known: {blocks-crash: [5.10, 6.1]}
