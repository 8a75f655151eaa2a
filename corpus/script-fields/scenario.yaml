# No two fields of a sample hold the same value.
format: 1
machine: {cpus: 4}
events:
  - {name: cycles, sample_regs_user: 0x103, sample_regs_intr: 0x84}  # AX, BX, IP; CX, SP
objects:
  - {name: app, symbols: [main]}
  - {name: libm.so, path: /usr/lib/libm.so, symbols: [cosine]}
  - {kind: kernel, symbols: [schedule, idle]}
threads:
  - {tid: 100, comm: app}
  - {tid: 101, pid: 100, comm: pool worker}
records:
  - sample:
      {tid: 100, cpu: 1, time: 1_000_001_999, period: 11, ip: main+8, addr: 0x8010,
       phys_addr: 0x7010, weight: 31, data_src: {op: LOAD, lvl: L1|HIT, snoop: NONE, tlb: L1|HIT},
       regs_user: {abi: 2, values: [0xa1, 0xb1, 0xc1]}, regs_intr: {abi: 2, values: [0xd1, 0xe1]}}
  - sample:
      {tid: 101, cpu: 3, time: 2_500_000_001, period: 5_000_000_000, ip: cosine, addr: 0x7f0000009000,
       phys_addr: 0x123456789a, weight: 6_000_000_000,
       data_src: {op: STORE, lvl: L3|MISS, snoop: HITM, tlb: L2|MISS, lock: LOCKED, blk: DATA},
       regs_user: {abi: 1, values: [0xa2, 0xb2, 0xc2]}, regs_intr: {abi: 2, values: [0xd2, 0xe2]}}
  - sample: {tid: 100, cpu: 0, time: 3_000_000_000, period: 13, ip: schedule+0xff}
  - sample: {tid: 200, cpu: 2, time: 5_000_000_000, period: 15, ip: 0x1234}
