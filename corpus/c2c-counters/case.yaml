format: 1
guards: Each kind of access goes to its own counter, in the summaries, in a line's row and in the mean cycles.
origin: Written, from scenario.yaml.
queries:
  - name: hitms
    run: c2c report --no-source --stdio -f
    summary: {shared_lines: 1}
    facts:
      - {section: total, samples: 268, loads: 183, stores: 83, unparsed: 2, locked: 42, l1_hit: 29,
         load_no_address: 3, store_no_address: 4, unmapped: 6}
      - {section: line, index: 0, loads: 153, fb_hit: 1, l1_hit: 2, l2_hit: 15, lcl_hit: 17, lcl_hitm: 5,
         lcl_dram: 13, rmt_dram: 17, rmt_hit: 24, rmt_hitm: 11, mesi_shared: 14, mesi_exclusive: 16,
         lcl_peer: 25, rmt_peer: 14, load_uncacheable: 15, load_io: 16, load_miss: 17, locked: 20,
         blocked_data: 3, blocked_address: 4, store_l1_hit: 18, store_l1_miss: 19, store_na: 20,
         store_uncacheable: 21}
      - {section: offset, offset: 0, cycles_lcl_hitm: 52, cycles_rmt_hitm: 305, cycles_load: 10}
      - {section: offset, offset: 63, stores: 78, cycles_load: 0}
  - name: peers
    run: c2c report --no-source -d peer -N
    facts:
      - {section: offset, offset: 0, peer: 39, cycles_lcl_peer: 70, cycles_rmt_peer: 500}
  - name: all-lines
    run: c2c report --no-source --show-all
    facts:
      - {section: line, address: 0x7f0000000040, l1_hit: 22}
      - {section: line, address: 0, loads: 3, stores: 4}
      - {section: line, address: 0x1000, loads: 5}
