format: 1
guards: The names, groups, rates and attributes that perf evlist prints.
origin: Written, from scenario.yaml.
queries:
  - name: names
    perf: evlist
    lines:
      - cycles
      - instructions
      - r01c4
      - page-faults
      - LLC-load-misses
  - name: groups
    perf: evlist -g
    lines:
      - pair{cycles,instructions}
      - r01c4
  - name: rates
    perf: evlist -F
    lines:
      - "cycles: sample_freq=4000"
      - "instructions: sample_period=10007"
      - "r01c4: sample_period=5000000000"
  - name: attributes
    perf: evlist -v
    lines:
      - "exclude_kernel: 1"
      - "read_format: TOTAL_TIME_ENABLED|TOTAL_TIME_RUNNING|ID, exclude_user: 1, exclude_hv: 1"
      - "branch_sample_type: USER|ANY_CALL, sample_regs_user: 0xff, sample_stack_user: 8192, clockid: 4, sample_max_stack: 31"
      - "sample_type: IP|TID|TIME|ADDR|CALLCHAIN|CPU|PERIOD|IDENTIFIER"
  - name: typed
    run: evlist -F
    rows: 5
    facts:
      - {number: 1, event: cycles, freq: 4000, period: ""}
      - {number: 2, event: instructions, leader: 1, period: 10007}
      - {number: 3, type: 4, config: 0x1c4, leader: 3, period: 5000000000}
