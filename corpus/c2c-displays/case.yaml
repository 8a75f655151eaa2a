format: 1
guards: Each display ranks lines and groups by its own metric, and each key of --coalesce splits a line in its own way.
origin: Written, from scenario.yaml.
queries:
  - name: tot
    run: c2c report --no-source -d tot
    facts:
      - {section: line, index: 0, address: 0x7f0000000080, overhead: 37.5%}
      - {section: line, index: 1, address: 0x7f0000000000, overhead: 30%}
      - {section: line, index: 2, address: 0x7f0000000040, node: 1-2, pa_cnt: 3}
      - {index: 0, offset: 8, sym: push, lcl_hitm: 25, cycles_lcl_hitm: 60, cpu_cnt: 4, cpu_nodes: 0-1}
      - {index: 0, offset: 8, sym: pop, lcl_hitm: 10, rmt_hitm: 12, cpu_nodes: 1-2}
      - {index: 0, offset: 0, iaddr: 0x400108, store_l1_hit: 2}
      - {index: 0, offset: 0, iaddr: 0x40010c, store_l1_miss: 3}
      - {index: 1, offset: 0, sym: pop, cpu_cnt: 2, cpu_nodes: "2"}
  - name: lcl
    run: c2c report --no-source -d lcl -N
    facts:
      - {section: line, index: 0, address: 0x7f0000000040, overhead: 50%}
      - {section: line, index: 1, address: 0x7f0000000080, overhead: 35%}
    absent:
      - {index: 1, dso: libq.so}
  - name: rmt
    run: c2c report --no-source -d rmt -N
    facts:
      - {section: line, index: 0, address: 0x7f0000000000, overhead: 50%}
      - {section: line, index: 2, address: 0x7f0000000100, overhead: 7%}
  - name: peer
    run: c2c report --no-source -d peer -N
    facts:
      - {section: line, index: 0, address: 0x7f0000000100, overhead: 60%, lcl_peer: 12, rmt_peer: 18}
      - {section: line, index: 1, address: 0x7f0000000040, overhead: 30%}
    absent:
      - {address: 0x7f0000000080}
  - name: by-process
    run: c2c report --no-source -c pid -N
    facts:
      - {index: 0, offset: 8, pid: 5000000, lcl_hitm: 25, rmt_hitm: 12, stores: 6}
      - {index: 0, offset: 8, pid: 5000010, lcl_hitm: 10, rmt_hitm: 28, stores: 2}
  - name: by-thread
    run: c2c report --no-source -c tid -N -N
    facts:
      - {index: 0, offset: 8, tid: 5000000, comm: producer, hitm: 20, cpu_cnt: 2}
      - {index: 0, offset: 8, tid: 5000001, comm: helper, hitm: 17}
      - {index: 0, offset: 8, tid: 5000010, comm: consumer, hitm: 38, cpu_cnt: 3}
  - name: by-object
    run: c2c report --no-source -c dso
    facts:
      - {index: 0, offset: 8, dso: app, hitm: 47}
      - {index: 0, offset: 8, dso: libq.so, hitm: 28}
  - name: by-everything
    run: c2c report --no-source -c pid,tid,iaddr,dso --full-symbols
    facts:
      - {index: 0, tid: 5000010, sym: queue_take_the_lock_and_wait_for_its_owner, dso: libq.so, rmt_hitm: 28}
      - {index: 0, tid: 5000001, sym: push, lcl_hitm: 5, cycles_lcl_hitm: 100}
  - name: pairs-of-lines
    run: c2c report --no-source --double-cl
    facts:
      - {section: line, index: 0, address: 0x7f0000000000, hitm: 113}
      - {index: 0, offset: 0x7f, rmt_hitm: 3}
      - {section: line, index: 1, address: 0x7f0000000080, hitm: 75}
  # At one offset, groups fall by the display's metric: here 28, 25 and 22 HITMs; then 25 and 10 local ones.
  - name: text-tot
    perf: c2c report --no-source -N
    lines: ["0x500000 300 0 0", "0x400004 0 60 0", "0x400104 250 70 0"]
  - name: text-lcl
    perf: c2c report --no-source -d lcl -c tid -N -N
    lines: [Local HITMs, "5000000:producer 0 50 0", "5000010:consumer 300 70 0", "5000001:helper 250 100 0"]
  - name: text-rmt
    perf: c2c report --no-source -d rmt -c pid
    lines: [Remote HITMs, 5000010 300 70 0, 5000000 250 60 0]
