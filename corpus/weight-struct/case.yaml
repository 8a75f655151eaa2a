format: 1
guards: >-
  The three parts of a weight are read apart. As keys they split rows and are never summed; in -F
  they are means.
origin: Written, from scenario.yaml.
queries:
  - name: weight
    run: report -n -s local_weight,weight
    rows: 4
    facts:
      - {local_weight: 10, samples: 30, weight: 300}
      - {local_weight: 50, samples: 10, weight: 500}
      - {local_weight: 4294967295, samples: 2, weight: 8589934590}
      - {local_weight: 1, samples: 8, weight: 8}
  - name: instruction-latency
    run: report -n -s local_ins_lat,ins_lat
    rows: 3
    facts:
      - {local_ins_lat: 7, samples: 40, ins_lat: 280, overhead: 80%}
      - {local_ins_lat: 65535, samples: 2, ins_lat: 131070}
      - {local_ins_lat: 0, samples: 8, ins_lat: 0}
  - name: stage-cycles
    run: report -n -s local_p_stage_cyc,p_stage_cyc
    rows: 3
    facts:
      - {local_p_stage_cyc: 2, samples: 38, p_stage_cyc: 76}
      - {local_p_stage_cyc: 4, samples: 10, p_stage_cyc: 40}
      - {local_p_stage_cyc: 65535, samples: 2, p_stage_cyc: 131070}
  - name: means
    run: report -F sample,weight1,weight2,weight3,sym
    rows: 2
    facts:
      - {sym: load, samples: 40, weight1: 20.0, weight2: 7.0, weight3: 2.5}
      - {sym: store, samples: 10, weight1: 858993459.8, weight2: 13107.0, weight3: 13108.6}
