format: 1
guards: >-
  Records of a pipe outlast the buffer that they were read into while they wait for their turn.
origin: Written, from scenario.yaml.
queries:
  - name: names
    run: report -n -s comm
    rows: 4
    facts:
      - {comm: first, samples: 201} # 1000 to 2000, 5 apart
      - {comm: second, samples: 1400} # 2005 to 9000
      - {comm: third, samples: 900} # 799 from 9005, and 101 from 20000
      - {comm: fourth, samples: 199}
    warnings: []
