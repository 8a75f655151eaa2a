format: 1
guards: An address in several symbols belongs to the innermost, and one past that to the outer again.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report --show-total-period -s sym
    rows: 2
    facts: [{sym: outer, period: 5}, {sym: inner, period: 2}]
