format: 1
guards: The fields after a branch stack with counters are still found.
origin: Written, from scenario.yaml.
defects:
  counters-misread: takes branch counters for the fields after them
queries:
  - name: weights
    run: report -n --no-branch-stack -s local_weight,sym
    known: {counters-misread: [5.10, 6.1]}
    rows: 3
    facts:
      - {sym: main, local_weight: 11}
      - {sym: main, local_weight: 22}
      - {sym: loop, local_weight: 33}
