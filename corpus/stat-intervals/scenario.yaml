# What `perf stat record -I 1000 --per-thread` writes: running totals of two threads.
# Each count of energy is half a joule.
format: 1
machine: {command: [perf, stat, record]}
features: {STAT: ""}
events:
  - {name: page-faults, ids: [10, 11], sample_type: [identifier], read_format: [enabled, running]}
  - {name: energy, config: 0x99, ids: [20, 21], sample_type: [identifier], read_format: [enabled, running]}
records:
  - event_update: {kind: 0, event_id: 20, data: [{text: Joules}]}
  - event_update: {kind: 1, event_id: 20, data: [0x3fe0000000000000]}
  - thread_map: {count: 2, data: [100, {text: main-thread}, 101, {text: pool-thread}]}
  - cpu_map: {kind: 0, data: [{u16: 1}, {u16: 0}, {u16: 0}]}
  # Pairs of a tag and a value: counts are summed over all threads, every 1000 ms, and scaled.
  - stat_config: {count: 3, data: [0, 1, 1, 1000, 2, 1]}
  - stat: {counter_id: 10, thread: 0, value: 70, enabled: 1000, running: 1000}
  - stat: {counter_id: 11, thread: 1, value: 5, enabled: 1000, running: 1000}
  - stat: {counter_id: 20, thread: 0, value: 9, enabled: 1000, running: 1000}
  - stat: {counter_id: 21, thread: 1, value: 2, enabled: 1000, running: 1000}
  - stat_round: {kind: 0, round_time: 1_000_000_000}
  - stat: {counter_id: 10, thread: 0, value: 100, enabled: 2000, running: 2000}
  - stat: {counter_id: 11, thread: 1, value: 17, enabled: 2000, running: 2000}
  - stat: {counter_id: 20, thread: 0, value: 9, enabled: 2000, running: 1000}
  - stat: {counter_id: 21, thread: 1, value: 2, enabled: 2000, running: 1000}
  - stat_round: {kind: 0, round_time: 2_000_000_500}
