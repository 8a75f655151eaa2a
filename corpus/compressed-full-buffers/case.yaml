format: 1
guards: >-
  A payload that fills the recorder's whole buffer still fits after the part of a record that the
  payload before it left over.
origin: Written, from scenario.yaml.
queries:
  - name: names
    run: report -n -s comm
    rows: 3
    facts:
      - {comm: first, samples: 200}
      - {comm: second, samples: 48}
      - {comm: third, samples: 1}
