# reader sleeps in pipe_read for 7 ms, and writer in io_wait for 3 ms.
format: 1
file: {data_offset: 4096}  # perf 5.10 keeps this offset, and its own attrs are larger
events:
  - {name: "sched:sched_stat_sleep", label: slept, fields: {comm: text16, pid: s32, delay: u64}}
  - {name: "sched:sched_switch", label: switch, fields: {prev_pid: s32, next_pid: s32}}
  - {name: "sched:sched_process_exit", label: exit, fields: {pid: s32}}
objects:
  - {kind: kernel, symbols: [schedule, pipe_read, io_wait, wake_up, do_exit, last]}
threads:
  - {tid: 100, comm: reader}
  - {tid: 200, comm: writer}
  - {tid: 300, comm: waker}
records:
  - sample: {event: switch, tid: 100, period: 1, stack: [schedule, io_wait], fields: {prev_pid: 100}}
  - sample: {event: switch, tid: 100, period: 1, stack: [schedule, pipe_read], fields: {prev_pid: 100}}
  - sample: {event: switch, tid: 200, period: 1, stack: [schedule, io_wait], fields: {prev_pid: 200}}
  - sample: {event: slept, tid: 300, period: 3_000_000, stack: [wake_up], fields: {pid: 200, delay: 3_000_000}}
  - sample: {event: slept, tid: 300, period: 7_000_000, stack: [wake_up], fields: {pid: 100, delay: 7_000_000}}
  - sample: {event: exit, tid: 200, period: 1, stack: [do_exit], fields: {pid: 200}}
  - sample: {event: slept, tid: 300, period: 5_000_000, stack: [wake_up], fields: {pid: 200, delay: 5_000_000}}
