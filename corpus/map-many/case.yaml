format: 1
guards: >-
  No map or thread is lost or taken for another when there are hundreds, announced in any order.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n --show-total-period -s comm,dso,sym
    rows: 2
    facts:
      - {comm: red, dso: even, sym: even_code, samples: 150, period: 300}
      - {comm: blue, dso: odd, sym: odd_code, samples: 150, period: 450}
