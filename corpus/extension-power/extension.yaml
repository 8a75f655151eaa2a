format: 1
sample_fields:
  - name: power
    bit: 25
    after: data_src
    bits:
      - {name: milliwatts, shift: 0, width: 16}
      - {name: rail, shift: 16, width: 2, values: [CORE, CACHE, DRAM]}
