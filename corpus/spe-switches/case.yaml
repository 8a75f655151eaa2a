format: 1
guards: Arm SPE records take their times from TIME_CONV, their threads from switches, and their levels from events.
origin: Written, from scenario.yaml.
defects:
  no-memory-event: has no M for --itrace
queries:
  - name: threads
    perf: report --itrace=i1i --ns --time-quantum 1ns -s time,comm,local_weight -F time,comm,local_weight
    lines: [5.000000200 first 10, 5.000000600 first 20, 5.000000800 second 30, 5.000001200 third 40]
  - name: levels
    perf: report --itrace=i1iM --mem-mode -s local_weight,mem
    known: {no-memory-event: [5.10]}
    lines: [40.00% 40 L3, 30.00% 30 L3, 20.00% 20 L1, 10.00% 10 L1]
