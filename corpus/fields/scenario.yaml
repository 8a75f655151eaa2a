# Every field of a sample. No two have one value, and none reads the same when swapped.
format: 1
events:
  - {name: cycles, ids: [0x11, 0x12], read_format: [enabled, running, id, lost]}
  - {name: page-faults, ids: [0x21], read_format: [enabled, running, id, lost]}
objects:
  - {name: app, symbols: [main, work]}
  - {name: table, kind: data, path: /usr/bin/app, start: 0x600000, offset: 0x5000, symbols: [slots]}
threads:
  - {tid: 0x10203, pid: 0x10102, comm: worker, maps: [app, table]}
records:
  - cgroup: {cgroup: 0x0708, path: /jobs/one}
  - sample:
      event: cycles
      ip: work+4
      time: 12_345_678_901
      addr: slots+16
      id: 0x12
      stream_id: 0x0a0b
      cpu: 258
      period: 9
      read: {enabled: 0x0300, running: 0x0201, values: [{value: 70001, id: 0x12, lost: 5}]}
      stack: [work+4, main+8]
      raw: "0102030405060708090a0b0c"
      hw_index: 6
      branch_stack: [{from: main+8, to: work, mispred: 1, cycles: 0x0103, type: CALL}]
      weight: 0x01020304
      data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM, tlb: L2|HIT, lock: LOCKED}
      transaction: 0x0000005600000012
      regs_intr: {values: [0xa1, 0xb2, 0xc3]}
      phys_addr: 0x123456789a
      cgroup: 0x0708
      data_page_size: 0x200000
      code_page_size: 0x1000
      aux: "1112131415161718"
  - sample:
      event: page-faults
      ip: main+12
      time: 12_345_679_902
      addr: slots+32
      cpu: 3
      period: 40003
      regs_user: {values: [0xd4, 0xe5]}
      stack_user: {data: [0x1111, 0x2222, 0x3333], used: 16}
      weight: 0x00010002
      ins_lat: 0x0304
      p_stage_cyc: 0x0506
      data_src: {op: STORE, lvl: L1|MISS}
      regs_intr: {abi: 0}
      phys_addr: 0xabcdef0123
      cgroup: 0x0708
      data_page_size: 0x40000000
      code_page_size: 0x200000
  # Without registers or a stack, the fields after them move up.
  - sample: {event: page-faults, ip: main+16, cpu: 3, period: 7, regs_user: {abi: 0}, stack_user: {}, weight: 77, phys_addr: 0x5000}
