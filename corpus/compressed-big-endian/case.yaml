format: 1
guards: Records of the other byte order are swapped after they are decompressed.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n --show-total-period -s comm,sym --no-children -g none
    rows: 3
    facts:
      - {comm: first, sym: leaf, samples: 2, period: 3}
      - {comm: second, sym: walk, period: 4}
      - {comm: third, sym: main, period: 8}
