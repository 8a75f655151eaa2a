format: 1
guards: The sums and scaling that perf stat report works out from recorded counts.
origin: Written, from scenario.yaml.
defects:
  scaled-after-sum: counts are scaled after they are summed, not on each CPU
queries:
  - name: total
    perf: stat report
    known: {scaled-after-sum: [5.10, 6.1]}
    # branches is 50 * 2 + 200 * 4, and ran for 750 of 2000 ns.
    lines:
      - 5000 cycles
      - 12500 instructions
      - 900 branches (37.50%)
      - 2.500000000 seconds time elapsed
  - name: by-cpu
    perf: stat report -A
    lines:
      - 4000 cycles
      - 500 instructions
      - 100 branches (50.00%)
      - 800 branches (25.00%)
  - name: by-socket
    perf: stat report --per-socket
    lines:
      - S0 1 500 instructions
      - S1 1 4000 cycles
      - S1 1 800 branches (25.00%)
  - name: by-core
    perf: stat report --per-core
    lines:
      - C0 1 1000 cycles
      - C1 1 800 branches (25.00%)
  - name: by-node
    perf: stat report --per-node
    lines:
      - N0 2 5000 cycles
      - N0 2 900 branches (37.50%)
