format: 1
guards: A SWITCH of the other byte order has its own thread.
origin: Written, from scenario.yaml.
queries:
  - name: lines
    perf: script -F tid --show-switch-events
    lines: [100 PERF_RECORD_SWITCH IN]
    known: {swapped-switches: [5.10, 6.1, 6.12]}
defects: {swapped-switches: does not swap the thread id of a SWITCH record}
