format: 1
guards: The three parts of a weight stay apart, unsigned and whole, as keys, as products and as means.
origin: Written, from scenario.yaml.
queries:
  - name: local-weight
    run: report -s local_weight -F sample,period,local_weight
    rows: 4
    facts:
      - {local_weight: 3_000_000_000, samples: 2}
      - {local_weight: 30, samples: 5, period: 200}
  - name: weight
    run: report -n -s weight
    rows: 4
    facts:
      - {weight: 6_000_000_000, overhead: 10%}
      - {weight: 150, overhead: 20%}
      - {weight: 21, overhead: 30%}
      - {weight: 4, overhead: 40%}
  - name: local-ins-lat
    run: report -s local_ins_lat -F sample,period,local_ins_lat
    rows: 4
    facts:
      - {local_ins_lat: 40_000, samples: 3}
      - {local_ins_lat: 9, samples: 6, period: 140}
  - name: ins-lat
    run: report -n -s ins_lat
    rows: 4
    facts:
      - {ins_lat: 120_000, overhead: 30%}
      - {ins_lat: 54, overhead: 14%}
      - {ins_lat: 48, overhead: 40%}
  - name: local-p-stage-cyc
    run: report -s local_p_stage_cyc -F sample,period,local_p_stage_cyc
    rows: 4
    facts:
      - {local_p_stage_cyc: 65_535, samples: 4}
      - {local_p_stage_cyc: 3, samples: 4, period: 460}
  - name: p-stage-cyc
    run: report -n -s p_stage_cyc
    rows: 4
    facts:
      - {p_stage_cyc: 262_140, overhead: 4%}
      - {p_stage_cyc: 12, overhead: 46%}
    known: {no-stage-cycles: [6.1]}
  - name: local-retire-lat
    run: report -s local_retire_lat -F sample,period,local_retire_lat
    rows: 4
    facts:
      - {local_retire_lat: 20, samples: 2}
      - {local_retire_lat: 3, samples: 4, period: 460}
  - name: retire-lat
    run: report -n -s retire_lat
    rows: 4
    facts:
      - {retire_lat: 40, overhead: 10%}
      - {retire_lat: 12, overhead: 46%}
  # A mean sorts by its sum: by weight1, mixed (6.8, of 34) comes before slow (7.0, of 21).
  - name: weight1
    run: report -F weight1,sample,sym
    rows: 4
    facts:
      - {sym: mixed, weight1: 6.8}
      - {sym: heavy, weight1: 3000000000.0}
  - name: weight2
    run: report -F weight2,sample,sym
    rows: 4
    facts:
      - {sym: mixed, weight2: 9.6}
      - {sym: slow, weight2: 40000.0}
  - name: weight3
    run: report -F weight3,sample,sym
    rows: 4
    facts:
      - {sym: mixed, weight3: 0.6}
      - {sym: staged, weight3: 65535.0}
  - name: names-of-means
    run: report -F overhead,weight,ins_lat,retire_lat,sym
    rows: 4
    facts:
      - {sym: mixed, overhead: 56%, weight1: 6.8, weight2: 9.6, weight3: 0.6}
