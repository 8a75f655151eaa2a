format: 1
guards: >-
  Without times, a stream belongs to the thread of its AUXTRACE record, and has no more samples than records.
origin: Written, from scenario.yaml.
defects:
  early-spe: loses each SPE stream's first record, ignores times and threads, and has no `memory` event
  timeless-phantom: starts a stream without times with a sample of zeros
queries:
  - name: operations
    run: report --itrace=i1i -n -s comm,sym
    known: {early-spe: [5.10], timeless-phantom: [6.1, 6.12, 7.3]}
    rows: 2
    facts: [{comm: second, sym: get, samples: 2}, {comm: second, sym: put, samples: 1}]
