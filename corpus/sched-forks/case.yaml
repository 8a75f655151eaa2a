format: 1
guards: perf sched follows a new task through its first wake-up, its exec and sched_waking.
origin: Written, from scenario.yaml.
defects:
  waking-ignored: sched latency ignores sched_waking
queries:
  - name: latency
    perf: sched latency -p
    known: {waking-ignored: [5.10, 6.1]}
    # Delays of 3 and 6 ms.
    lines:
      - 4.500 ms |
  - name: timehist
    perf: sched timehist -w
    lines:
      - "1.002000 [0000] shell[100] awakened: shell[200]"
      - 1.009000 [0000] tool[200] 0.000 3.000 4.000
      - "awakened: tool[200]"
      - 1.017000 [0000] tool[200] 7.000 6.000 1.000
      - 1.018000 lost 4 events on cpu 0
  - name: states
    perf: sched timehist -s --state
    # It ran for 4 and 1 ms, was off the CPU for 7 in state D, and was delayed for 3 and 6.
    lines:
      - Wait-time summary
      - tool[200] 100 2 5.000 0.000 7.000 0.000 9.000
