# What `perf stat record -C 0,1` writes. The CPUs are in two sockets of one node. There are only two,
# since perf 7.3 refuses a CPU that the host lacks.
format: 1
machine: {sockets: [0, 1], nodes: [{cpus: 0-1}], command: [perf, stat, record]}
features: {STAT: ""}
events:
  - {name: cycles, ids: [10, 11], sample_type: [identifier], read_format: [enabled, running]}
  - {name: instructions, ids: [20, 21], sample_type: [identifier], read_format: [enabled, running]}
  - {name: branches, ids: [30, 31], sample_type: [identifier], read_format: [enabled, running]}
records:
  - thread_map: {count: 1, data: [0xffffffffffffffff, 0, 0]}
  - cpu_map: {kind: 0, data: [{u16: 2}, {u16: 0}, {u16: 1}]}
  # Pairs of a tag and a value: counts are summed over all CPUs, without intervals, and scaled.
  - stat_config: {count: 3, data: [0, 1, 1, 0, 2, 1]}
  - stat: {counter_id: 10, cpu: 0, value: 1000, enabled: 1000, running: 1000}
  - stat: {counter_id: 11, cpu: 1, value: 4000, enabled: 1000, running: 1000}
  - stat: {counter_id: 20, cpu: 0, value: 500, enabled: 1000, running: 1000}
  - stat: {counter_id: 21, cpu: 1, value: 12_000, enabled: 1000, running: 1000}
  - stat: {counter_id: 30, cpu: 0, value: 50, enabled: 1000, running: 500}
  - stat: {counter_id: 31, cpu: 1, value: 200, enabled: 1000, running: 250}
  - stat_round: {kind: 1, round_time: 2_500_000_000}
