format: 1
guards: The weight is still found after registers with ABI none, an empty user stack and an empty branch stack.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n --no-branch-stack --no-children -g none -s local_weight
    rows: 3
    facts:
      - {local_weight: 11, samples: 1}
      - {local_weight: 22, samples: 1}
      - {local_weight: 33, samples: 1}
