# Arm SPE trace of two CPUs of a Neoverse N1, whose data sources perf knows. A record's packets are the
# address (b0), the thread (64), the operation (48 to 4a), events (62), the latency (98), the data address
# (b2) or target (b1), the data source (43) and the time (71).
format: 1
machine: {arch: aarch64, cpuid: "0x00000000413fd0c1", nodes: [{cpus: 0-1, blocks: "0-7"}]}
events:
  - {name: "arm_spe_0//", type: 8, config: 1, sample_type: [ip, tid, time, cpu, data_src, identifier]}
objects:
  - {name: app, start: 0x400000, build_id: 0404040404040404040404040404040404040404, symbols: [get, put, vector]}
  - {name: heap, kind: data, start: 0x10000000, size: 0x2000}
threads:
  - {tid: 5000000, comm: first}
  - {tid: 5000001, pid: 5000000, comm: second}
records:
  - time_conv: {shift: 0, multiplier: 1, zero: 5_000_000_000}
  - auxtrace_info: {kind: 4, data: [8, 1]} # SPE; the event's type, and a buffer for each CPU
  # get+0 loads heap from L1, in 7 cycles
  # get+0 loads heap from L1, in 7 cycles
  # get+4 loads heap+0x1000 from memory, missing L1, the last level and the TLB, in 300
  # get+8 loads heap+0x40 from a peer's L2, in 80
  # put+0 stores to heap+0x40, in 5
  # put+4 is a conditional branch to get, mispredicted
  - auxtrace:
      index: 0
      cpu: 0
      tid: -1
      payload: >-
        b00000400000000080 64404b4c00 4900 6216000000 980700 b20000001000000000 4300 71e803000000000000
        b00000400000000080 64404b4c00 4900 6216000000 980700 b20000001000000000 4300 714c04000000000000
        b00400400000000080 64404b4c00 4900 623e030000 982c01 b20010001000000000 430e 71b004000000000000
        b00800400000000080 64404b4c00 4900 621e000000 985000 b24000001000000000 4309 711405000000000000
        b00001400000000080 64404b4c00 4901 6216000000 980500 b24000001000000000 4300 717805000000000000
        b00401400000000080 64404b4c00 4a01 6282000000 980b00 b10000400000000080 71dc05000000000000
        0000
  # get+12 loads heap+0x48 from another chip, in 450
  # get+16 loads heap+0x48 from a peer cluster, in 100
  # get+20 loads heap+0x80 from L2, in 14
  # get+24 loads heap+0x80 from the system cache, in 37
  # vector+0 is SVE arithmetic with a partial predicate
  # vector+4 is SVE arithmetic with an empty predicate
  - auxtrace:
      index: 1
      cpu: 1
      tid: -1
      payload: >-
        b00c00400000000080 64414b4c00 4900 621e070000 98c201 b24800001000000000 430d 711a04000000000000
        b01000400000000080 64414b4c00 4900 621e010000 986400 b24800001000000000 430c 717e04000000000000
        b01400400000000080 64414b4c00 4900 621e000000 980e00 b28000001000000000 4308 71e204000000000000
        b01800400000000080 64414b4c00 4900 621e010000 982500 b28000001000000000 430b 714605000000000000
        b00002400000000080 64414b4c00 480c 6202000200 980200 71aa05000000000000
        b00402400000000080 64414b4c00 480c 6202000400 980300 710e06000000000000
        000000000000
