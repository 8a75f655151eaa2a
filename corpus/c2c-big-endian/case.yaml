format: 1
guards: >-
  The data sources, addresses and nodes of a capture of the other byte order give the same cache
  lines.
origin: Written, from scenario.yaml.
queries:
  - name: default
    run: c2c report --no-source
    rows: 9
    summary: {display: tot, line_size: 64, shared_lines: 2}
    facts:
      - {section: total, samples: 490, loads: 290, stores: 200, lcl_hitm: 35, rmt_hitm: 165, locked: 15,
         l1_hit: 60, lcl_dram: 30, rmt_dram: 5, mesi_shared: 30, llc_misses: 200, unmapped: 0}
      - {section: shared, samples: 460, loads: 260, lcl_dram: 0}
      - {section: line, index: 0, address: 0x7f0000000040, overhead: 90.00, hitm: 180, lcl_hitm: 20,
         rmt_hitm: 160, store_l1_hit: 150, store_l1_miss: 50, table_records: 440, node: "0", pa_distinct: 2}
      - {section: line, index: 1, address: 0x7f0000001000, overhead: 10.00, samples: 20,
         table_records: 25, node: "1", pa_cnt: 1, cpu_nodes: 0-1}
      - {index: 0, offset: 0, sym: count_left, rmt_hitm: 120, lcl_hitm: 20, cycles_rmt_hitm: 300,
         cycles_lcl_hitm: 90, cycles_load: 7, cpu_cnt: 2, cpu_nodes: "0", dso: counters}
      - {index: 0, offset: 8, sym: count_right, rmt_hitm: 40, cycles_rmt_hitm: 340, cpu_nodes: "1"}
      - {index: 0, offset: 8, sym: count_right, store_l1_miss: 50, cycles_load: 0}
    absent:
      - {address: 0x7f0000002000}
