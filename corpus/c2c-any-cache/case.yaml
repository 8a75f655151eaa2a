format: 1
guards: A store without a cache level is counted once, in the summaries, its line and its offset.
origin: Written, from scenario.yaml.
queries:
  - name: as-perf
    run: c2c report --no-source
    facts:
      - {section: total, stores: 127, store_no_address: 64, store_na: 20, store_anylvl: 28}
      - {section: shared, stores: 63, store_l1_hit: 1, store_l1_miss: 2, store_na: 20, store_anylvl: 28}
      - {section: line, samples: 73, store_na: 20, store_anylvl: 28, table_records: 33}
      - {offset: 32, stores: 8, store_na: 0, store_anylvl: 8, table_records: 0}
  - name: anylvl
    run: c2c report --no-source --anylvl
    facts:
      - {section: line, samples: 73, store_na: 20, store_anylvl: 28, table_records: 41}
      - {offset: 32, stores: 8, table_records: 8}
      - {offset: 40, stores: 16, table_records: 16}
      - {offset: 48, stores: 32, table_records: 0}
