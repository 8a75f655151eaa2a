format: 1
guards: Without sample_id_all, records have no trailer and take effect in file order, whatever the times of the samples.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s comm,sym
    rows: 2
    facts:
      - {comm: first, sym: main, samples: 4}
      - {comm: second, sym: main, samples: 1}
