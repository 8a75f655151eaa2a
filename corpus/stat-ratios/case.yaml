format: 1
guards: The rates and ratios that perf stat report prints beside the counts.
origin: Written, from scenario.yaml.
defects:
  no-ratios: stat report prints no rates or ratios
queries:
  - name: ratios
    perf: stat report
    known: {no-ratios: [7.3]}
    lines:
      - "2000.00 msec task-clock # 0.500 CPUs utilized"
      - "6000000000 cycles # 3.000 GHz"
      - "9000000000 instructions # 1.50 insn per cycle"
      - "800000000 branches # 400.000 M/sec"
      - "20000000 branch-misses # 2.50% of all branches"
      - <not counted> cache-misses
