format: 1
guards: A key that only a sample has does not make its callers count again, and each such key has a column.
origin: Written, from scenario.yaml.
defects:
  recounted-callers: "with Children, counts a sample again for each frame if a key is a weight, `time`, `socket`, `transaction`, `parallelism`, a cgroup or a page size"
  twin-keys: shows only one of the keys `retire_lat` and `p_stage_cyc`, but repeats a mean that `-F` names in two ways
  misplaced-levels: "with `--hierarchy`, misplaces or loses the columns of a `-F` that does not end in its keys or comes with `-s`, or finds no samples"
queries:
  - name: children
    run: report -g none -s transaction
    facts: [{children: 100%}]
    known: {recounted-callers: [5.10, 6.1, 6.12, 7.3]}
  - name: both-stages
    run: report --no-children -g none -s local_p_stage_cyc,local_retire_lat
    facts: [{local_p_stage_cyc: 4, local_retire_lat: 4}]
    known: {twin-keys: [6.12, 7.3]}
  - name: stage-as-field
    run: report --no-children -g none -F overhead,local_p_stage_cyc
    facts: [{local_p_stage_cyc: 4}]
  - name: one-level
    run: report --no-children -g none --hierarchy -s comm -F period
    facts: [{comm: app, period: 1}]
    known: {misplaced-levels: [7.3]}
  - name: attr
    run: evlist -v
    rows: 1
  - name: losses
    run: report --stat
    facts: [{count: 4294967303}]
