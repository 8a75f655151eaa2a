format: 1
guards: Plain and compressed records alternate, and one record spans several payloads.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n --show-total-period -s comm,sym --no-children -g none
    rows: 3
    facts:
      - {comm: first, sym: leaf, samples: 2, period: 3}
      - {comm: second, sym: walk, period: 4}
      - {comm: third, sym: main, period: 8}
  - name: stat
    run: report --stat
    facts:
      - {event: "", type: SAMPLE, count: 4}
      - {event: "", type: COMM, count: 3}
