# Two threads on two nodes each update their own counter, and both counters lie in one cache line.
# Data sources are as Intel's PEBS gives them.
format: 1
machine:
  nodes:
    - {cpus: 0-1, blocks: "0-7"}
    - {cpus: 2-3, blocks: "8-15"}
events:
  - {name: "cpu/mem-loads,ldlat=30/P", label: loads}
  - {name: cpu/mem-stores/P, label: stores}
objects:
  - {name: counters, symbols: [count_left, count_right, take_lock, sum_table]}
  - {name: heap, kind: data, start: 0x7f0000000000, size: 0x10000}
threads:
  - {tid: 5000000, comm: counters}
  - {tid: 5000001, pid: 5000000, comm: left}
  - {tid: 5000002, pid: 5000000, comm: right}
records:
  - shuffle: 1
    records:
      # The falsely shared line, in the memory of node 0.
      - repeat: 120
        sample: {event: loads, tid: 5000001, cpu: {cycle: 0..1}, ip: count_left+4, addr: heap+0x40, phys_addr: 0x1000040,
                 weight: 300, data_src: {op: LOAD, lvl: CACHE1|HIT, snoop: HITM, lvl_num: ANY_CACHE, remote: 1, hops: NODE}}
      - repeat: 20
        sample: {event: loads, tid: 5000001, cpu: 0, ip: count_left+4, addr: heap+0x40, phys_addr: 0x1000040,
                 weight: 90, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM, lvl_num: L3}}
      - repeat: 60
        sample: {event: loads, tid: 5000001, cpu: 0, ip: count_left+4, addr: heap+0x40, phys_addr: 0x1000040,
                 weight: 7, data_src: {op: LOAD, lvl: L1|HIT, snoop: NONE, lvl_num: L1}}
      - repeat: 150
        sample: {event: stores, tid: 5000001, cpu: 0, ip: count_left+8, addr: heap+0x40, phys_addr: 0x1000040,
                 data_src: {op: STORE, lvl: L1|HIT}}
      - repeat: 40
        sample: {event: loads, tid: 5000002, cpu: 2, ip: count_right+4, addr: heap+0x48, phys_addr: 0x1000048,
                 weight: 340, data_src: {op: LOAD, lvl: CACHE1|HIT, snoop: HITM, lvl_num: ANY_CACHE, remote: 1, hops: NODE}}
      - repeat: 50
        sample: {event: stores, tid: 5000002, cpu: 3, ip: count_right+8, addr: heap+0x48, phys_addr: 0x1000048,
                 data_src: {op: STORE, lvl: L1|MISS}}
      # A lock in the memory of node 1. The second source is "far": perf counts it twice.
      - repeat: 15
        sample: {event: loads, tid: 5000002, cpu: 2, ip: take_lock, addr: heap+0x1000, phys_addr: 0x40001000,
                 weight: 110, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM, lvl_num: L3, lock: LOCKED}}
      - repeat: 5
        sample: {event: loads, tid: 5000001, cpu: 1, ip: take_lock, addr: heap+0x1000, phys_addr: 0x40001000,
                 weight: 400, data_src: {op: LOAD, lvl: CACHE1|HIT, snoop: HITM, remote: 1}}
      # A table that is only read.
      - repeat: 30
        sample: {event: loads, tid: 5000000, cpu: 1, ip: sum_table, addr: heap+0x2000, phys_addr: 0x1002000,
                 weight: 200, data_src: {op: LOAD, lvl: RAM|HIT, snoop: HIT, lvl_num: RAM}}
