# Arm SPE trace of a core whose data sources perf does not know, without context packets. The packets are as
# in ../spe-trace. A tick is two nanoseconds, so the four loads are at 200, 600, 800 and 1200 after the zero.
format: 1
machine: {arch: aarch64, cpuid: "0x00000000410fd410"}
events:
  - {name: "arm_spe_0//", type: 8, config: 1, sample_type: [ip, tid, time, cpu, data_src, identifier]}
objects:
  - {name: app, start: 0x400000, symbols: [get]}
  - {name: heap, kind: data, start: 0x10000000, size: 0x1000}
threads:
  - {tid: 5000000, comm: first}
  - {tid: 5000010, comm: second}
records:
  - time_conv: {shift: 1, multiplier: 4, zero: 5_000_000_000}
  - auxtrace_info: {kind: 4, data: [8, 1]}
  # They hit L1, miss L1, hit the last level and miss it, in 10, 20, 30 and 40 cycles.
  - auxtrace:
      tid: -1
      payload: >-
        b00000400000000080 4900 6206000000 980a00 b20000001000000000 716400000000000000
        b00000400000000080 4900 620e000000 981400 b20000001000000000 712c01000000000000
        b00000400000000080 4900 620e010000 981e00 b20000001000000000 719001000000000000
        b00000400000000080 4900 620e030000 982800 b20000001000000000 715802000000000000
        00000000
  - switch_cpu_wide: {time: 5_000_000_100, tid: 5000010, out: true, other_pid: 5000000, other_tid: 5000000}
  - switch_cpu_wide: {time: 5_000_000_700, tid: 5000000, out: true, other_pid: 5000010, other_tid: 5000010}
  - comm: {time: 5_000_001_000, tid: 5000010, name: third}
