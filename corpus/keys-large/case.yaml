format: 1
guards: Periods and weights are summed, compared and printed in 64 bits, and a period of 0 still makes a row.
origin: Written, from scenario.yaml.
queries:
  - name: periods
    run: report -n --show-total-period -s sym
    rows: 5
    summary: {period: 0x10_0000_0000}
    facts:
      - {sym: first, period: 0x6_0000_0001, overhead: 37.5%}
      - {sym: next, period: 0x6_0000_0000, overhead: 37.5%}
      - {sym: third, period: 0x3_0000_0000, overhead: 18.75%}
      - {sym: small, period: 0xffff_ffff, overhead: 6.25%}
      - {sym: nothing, samples: 1, period: 0}
  - name: by-period
    run: report -F period,sym
    rows: 5
  - name: weights
    run: report -n -s local_weight,weight
    rows: 3
    facts:
      - {local_weight: 5, weight: 40}
      - {local_weight: 0x1_0000_0005, weight: 0x1_0000_0005}
      - {local_weight: 0x2_0000_0005, weight: 0x4_0000_000a}
