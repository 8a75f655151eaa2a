# The periods add up to 1000. Each of the three weights has a value with its top bit set, and values
# that two functions share. `mixed` has two values of each, so that its means are not whole.
format: 1
objects:
  - {name: app, symbols: [heavy, slow, staged, mixed]}
threads:
  - {tid: 100, comm: app}
records:
  - shuffle: 1
    records:
      - {repeat: 2, sample: {period: 50, ip: heavy, weight: 3_000_000_000, ins_lat: 9, p_stage_cyc: 20}}
      - {repeat: 3, sample: {period: 100, ip: slow, weight: 7, ins_lat: 40_000, p_stage_cyc: 3}}
      - {repeat: 4, sample: {period: 10, ip: staged, weight: 30, ins_lat: 9, p_stage_cyc: 65_535}}
      - {repeat: 1, sample: {period: 160, ip: mixed, weight: 30, ins_lat: 0, p_stage_cyc: 3}}
      - {repeat: 4, sample: {period: 100, ip: mixed, weight: 1, ins_lat: 12, p_stage_cyc: 0}}
