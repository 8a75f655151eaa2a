format: 1
guards: >-
  A thread's stream with times is decoded to its end.
origin: Written, from scenario.yaml.
defects:
  early-spe: loses each SPE stream's first record, ignores times and threads, and has no `memory` event
  thread-trace: stops at the first context packet in a thread's trace with times
queries:
  - name: operations
    run: report --itrace=i1i -n -s comm,sym
    known: {early-spe: [5.10], thread-trace: [6.1, 6.12, 7.3]}
    rows: 2
    facts: [{comm: first, sym: get, samples: 3}, {comm: second, sym: put, samples: 2}]
