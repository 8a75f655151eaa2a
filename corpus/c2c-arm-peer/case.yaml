format: 1
guards: >-
  An arm64 capture is ranked by peer snoops. A shared file is one line at any address, and private
  memory is a line for each process.
origin: Written, from scenario.yaml.
queries:
  - name: default
    run: c2c report --no-source -c pid,iaddr
    summary: {display: peer, shared_lines: 3}
    facts:
      - {section: total, samples: 200, hitm: 0, peer: 100, lcl_peer: 70, rmt_peer: 30, rmt_hit: 30,
         l2_hit: 60, lcl_hit: 10, store_na: 100, store_anylvl: 100}
      - {section: line, index: 0, address: 0x7f0000000080, overhead: 90.00, table_records: 190, node: "1", pa_cnt: 2}
      - {section: line, index: 1, address: 0x7e0000000000, peer: 7, node: ""}
      - {section: line, index: 2, address: 0x7e0000000000, peer: 3}
      - {index: 0, offset: 0, pid: 5000000, sym: produce, lcl_peer: 60}
      - {index: 0, offset: 0, pid: 5000000, sym: produce, store_na: 100}
      - {index: 0, offset: 0x10, pid: 5000010, sym: consume, rmt_peer: 30, cycles_rmt_peer: 450}
  - name: by-hitm
    run: c2c report --no-source -d tot
    rows: 2
    summary: {shared_lines: 3}
