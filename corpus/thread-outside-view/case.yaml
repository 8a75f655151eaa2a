format: 1
guards: A thread is the same whatever a query shows of it.
origin: Written, from scenario.yaml.
defects:
  unseen-threads: takes a thread's process from its first sample that `--time`, `--switch-on` and script's `-C` let through, so that they can change its `tgid`
  hierarchy-names: with `--hierarchy` or `srcfile`, names a reused tid after any of its threads, where other reports have the first
  unfiltered-parents: leaves what `--symbol-filter` hides in the upper levels of a hierarchy
queries:
  - name: span
    run: report -s tgid --time 1.00001,1.000012
    facts: [{tgid: 5000010}]
    known: {unseen-threads: [7.3]}
  - name: reused-tid
    perf: report --hierarchy -s pid,cpu --tid 5000021
    lines: ["5000021:first"]
    known: {hierarchy-names: [5.10, 6.1, 6.12, 7.3]}
  - name: filtered-parent
    run: report --hierarchy -n -s comm,sym --symbol-filter main
    absent: [{comm: app, samples: 2}]
    known: {unfiltered-parents: [5.10, 6.1, 6.12, 7.3]}
