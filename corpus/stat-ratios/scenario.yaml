# What `perf stat record` writes for one thread. The last event never ran.
format: 1
machine: {command: [perf, stat, record]}
features: {STAT: ""}
events:
  - {name: task-clock, sample_type: [identifier], read_format: [enabled, running]}
  - {name: cycles, sample_type: [identifier], read_format: [enabled, running]}
  - {name: instructions, sample_type: [identifier], read_format: [enabled, running]}
  - {name: branches, sample_type: [identifier], read_format: [enabled, running]}
  - {name: branch-misses, sample_type: [identifier], read_format: [enabled, running]}
  - {name: cache-misses, sample_type: [identifier], read_format: [enabled, running]}
records:
  # task-clock counts nanoseconds, and is shown in milliseconds.
  - event_update: {kind: 0, event_id: 1, data: [{text: msec}]}
  - event_update: {kind: 1, event_id: 1, data: [0x3eb0c6f7a0b5ed8d]}
  - thread_map: {count: 1, data: [100, {text: main-thread}]}
  - cpu_map: {kind: 0, data: [{u16: 1}, {u16: 0}, {u16: 0}]}
  # Pairs of a tag and a value: counts are summed, without intervals, and scaled.
  - stat_config: {count: 3, data: [0, 1, 1, 0, 2, 1]}
  - stat: {counter_id: 1, value: 2_000_000_000, enabled: 1000, running: 1000}
  - stat: {counter_id: 2, value: 6_000_000_000, enabled: 1000, running: 1000}
  - stat: {counter_id: 3, value: 9_000_000_000, enabled: 1000, running: 1000}
  - stat: {counter_id: 4, value: 800_000_000, enabled: 1000, running: 1000}
  - stat: {counter_id: 5, value: 20_000_000, enabled: 1000, running: 1000}
  - stat: {counter_id: 6, value: 0, enabled: 1000, running: 0}
  - stat_round: {kind: 1, round_time: 4_000_000_000}
