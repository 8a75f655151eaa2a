format: 1
guards: >-
  False sharing in an SPE trace: c2c counts each operation once, with its peer loads and its stores of no level.
origin: Written, from scenario.yaml.
defects:
  early-spe: loses each SPE stream's first record, ignores times and threads, and has no `memory` event
queries:
  - name: lines
    run: c2c report --no-source -c tid,iaddr
    known: {early-spe: [5.10]}
    summary: {display: peer, shared_lines: 1}
    facts:
      - {section: total, samples: 20, loads: 11, l1_hit: 2, lcl_peer: 3, rmt_peer: 6, stores: 9, store_na: 9}
      - {section: line, index: 0, table_records: 18, peer: 9, store_na: 9}
      - {offset: 0, tid: 5000000, sym: put, store_na: 6}
      - {offset: 0, tid: 5000000, sym: get, lcl_peer: 3, cycles_lcl_peer: 80}
      - {offset: 8, tid: 5000001, sym: put, store_na: 3}
      - {offset: 8, tid: 5000001, sym: get, rmt_peer: 6, cycles_rmt_peer: 300}
