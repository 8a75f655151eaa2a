# The weights add up to 1000, a weight of 0 counting as 1. The period plays no part.
format: 1
events:
  - {name: "cpu/mem-loads/P", period: 77}
objects:
  - {name: app, symbols: [main]}
  - {name: heap, kind: data, start: 0x10000000, size: 0x1000}
  - {kind: kernel, symbols: [schedule, {name: jiffies, data: true}]}
threads:
  - {tid: 100, comm: app}
records:
  # Levels as flags.
  - sample: {ip: main, addr: heap, weight: 5, data_src: {op: LOAD, lvl: L1|HIT, snoop: NONE, tlb: L1|L2|HIT}}
    repeat: 18
  - sample: {ip: main, addr: heap, weight: 0, data_src: {op: LOAD, lvl: L1|HIT, snoop: NONE, tlb: L1|L2|HIT}}
    repeat: 10
  - sample: {ip: main, addr: heap+8, weight: 50, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM, tlb: L2|MISS, lock: LOCKED}}
    repeat: 3
  - sample: {ip: main, addr: 0x77000000, weight: 40, data_src: {op: LOAD, lvl: L2|L3|MISS, snoop: MISS, tlb: WALKER|HIT, blk: DATA}}
    repeat: 2
  # Levels as numbers, beside the flags that kernels still set.
  - sample:
      ip: schedule
      addr: jiffies+8
      weight: 200
      data_src: {op: LOAD, lvl: RAM1|HIT, lvl_num: RAM, remote: 1, hops: SOCKET, snoop: HIT, tlb: NA, lock: NA, blk: DATA|ADDR}
    repeat: 2
  - sample: {ip: schedule, addr: heap, weight: 270, data_src: {op: LOAD, lvl: HIT, lvl_num: CXL, snoop: NA, tlb: NA, lock: NA, blk: NA}}
