format: 1
guards: >-
  Without TIME_CONV, ticks are taken for nanoseconds.
origin: Written, from scenario.yaml.
defects:
  early-spe: loses each SPE stream's first record, ignores times and threads, and has no `memory` event
  clock-crash: dies of SIGFPE if a trace with times has no TIME_CONV
queries:
  - name: operations
    run: report --itrace=i1i -n -s comm,sym
    known: {early-spe: [5.10], clock-crash: [6.1, 6.12, 7.3]}
    rows: 2
    facts: [{comm: first, sym: get, samples: 3}, {comm: renamed, sym: put, samples: 1}]
