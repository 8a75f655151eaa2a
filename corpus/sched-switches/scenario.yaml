# Times are milliseconds after 1 s. w: woken; >: starts to run; then the state that it leaves in.
#   CPU 0   render 101:  w0  >2   R12    >17  S20          (preempted once)
#           audio  200:  w11 >12  S17
#   CPU 1   render 102:  w1  >5   D9                       (migrates to CPU 0 at 24)
#           logger 300:  w0  >9   S10    w21 >22  S29
#   CPU 0   render 102:  w23 >31  S33
# So the mean delay, the longest delay and the run time each put the tasks in another order.
format: 1
machine: {cpus: 2}
events:
  - name: "sched:sched_switch"
    label: switch
    fields: {prev_comm: text16, prev_pid: s32, prev_prio: s32, prev_state: s64,
             next_comm: text16, next_pid: s32, next_prio: s32}
    print: >-
      "prev_comm=%s prev_pid=%d prev_prio=%d prev_state=%s ==> next_comm=%s next_pid=%d next_prio=%d",
      REC->prev_comm, REC->prev_pid, REC->prev_prio,
      REC->prev_state ? __print_flags(REC->prev_state, "|", { 0x1, "S" }, { 0x2, "D" }) : "R",
      REC->next_comm, REC->next_pid, REC->next_prio
  - {name: "sched:sched_wakeup", label: wake, fields: {comm: text16, pid: s32, prio: s32, success: s32, target_cpu: s32}}
  - {name: "sched:sched_stat_runtime", label: ran, fields: {comm: text16, pid: s32, runtime: u64}}
  - {name: "sched:sched_migrate_task", label: move, fields: {comm: text16, pid: s32, prio: s32, orig_cpu: s32, dest_cpu: s32}}
objects:
  - {kind: kernel, symbols: [schedule, pipe_read, sys_read, io_wait, cpu_idle, last]}
threads:
  - {tid: 100, comm: app}
  - {tid: 101, pid: 100, comm: render}
  - {tid: 102, pid: 100, comm: render}
  - {tid: 200, comm: audio}
  - {tid: 300, comm: logger}
records:
  - sample: {event: wake, time: 1_000_000_000, cpu: 0, tid: 0, stack: [sys_read],
             fields: {comm: render, pid: 101, prio: 120, success: 1, target_cpu: 0}}
  - sample: {event: wake, time: 1_000_000_000, cpu: 1, tid: 0, fields: {comm: logger, pid: 300, prio: 130, success: 1, target_cpu: 1}}
  - sample: {event: wake, time: 1_001_000_000, cpu: 1, tid: 0, fields: {comm: render, pid: 102, prio: 120, success: 1, target_cpu: 1}}
  - sample: {event: switch, time: 1_002_000_000, cpu: 0, tid: 0, stack: [schedule, cpu_idle],
             fields: {prev_comm: swapper, prev_pid: 0, prev_prio: 120, prev_state: 0,
                      next_comm: render, next_pid: 101, next_prio: 120}}
  - sample: {event: switch, time: 1_005_000_000, cpu: 1, tid: 0, stack: [schedule, cpu_idle],
             fields: {prev_comm: swapper, prev_pid: 0, prev_prio: 120, prev_state: 0,
                      next_comm: render, next_pid: 102, next_prio: 120}}
  - sample: {event: ran, time: 1_009_000_000, cpu: 1, tid: 102, stack: [sys_read],
             fields: {comm: render, pid: 102, runtime: 4_000_000}}
  - sample: {event: switch, time: 1_009_000_000, cpu: 1, tid: 102, stack: [schedule, io_wait, sys_read],
             fields: {prev_comm: render, prev_pid: 102, prev_prio: 120, prev_state: 2,
                      next_comm: logger, next_pid: 300, next_prio: 130}}
  - sample: {event: ran, time: 1_010_000_000, cpu: 1, tid: 300, fields: {comm: logger, pid: 300, runtime: 1_000_000}}
  - sample: {event: switch, time: 1_010_000_000, cpu: 1, tid: 300, stack: [schedule, pipe_read, sys_read],
             fields: {prev_comm: logger, prev_pid: 300, prev_prio: 130, prev_state: 1,
                      next_comm: swapper, next_pid: 0, next_prio: 120}}
  - sample: {event: wake, time: 1_011_000_000, cpu: 0, tid: 101, fields: {comm: audio, pid: 200, prio: 100, success: 1, target_cpu: 0}}
  - sample: {event: ran, time: 1_012_000_000, cpu: 0, tid: 101, fields: {comm: render, pid: 101, runtime: 10_000_000}}
  - sample: {event: switch, time: 1_012_000_000, cpu: 0, tid: 101, stack: [schedule, sys_read],
             fields: {prev_comm: render, prev_pid: 101, prev_prio: 120, prev_state: 0,
                      next_comm: audio, next_pid: 200, next_prio: 100}}
  - sample: {event: ran, time: 1_017_000_000, cpu: 0, tid: 200, fields: {comm: audio, pid: 200, runtime: 5_000_000}}
  - sample: {event: switch, time: 1_017_000_000, cpu: 0, tid: 200, stack: [schedule, pipe_read, sys_read],
             fields: {prev_comm: audio, prev_pid: 200, prev_prio: 100, prev_state: 1,
                      next_comm: render, next_pid: 101, next_prio: 120}}
  - sample: {event: ran, time: 1_020_000_000, cpu: 0, tid: 101, fields: {comm: render, pid: 101, runtime: 3_000_000}}
  - sample: {event: switch, time: 1_020_000_000, cpu: 0, tid: 101, stack: [schedule, pipe_read, sys_read],
             fields: {prev_comm: render, prev_pid: 101, prev_prio: 120, prev_state: 1,
                      next_comm: swapper, next_pid: 0, next_prio: 120}}
  - sample: {event: wake, time: 1_021_000_000, cpu: 1, tid: 0, fields: {comm: logger, pid: 300, prio: 130, success: 1, target_cpu: 1}}
  - sample: {event: switch, time: 1_022_000_000, cpu: 1, tid: 0, stack: [schedule, cpu_idle],
             fields: {prev_comm: swapper, prev_pid: 0, prev_prio: 120, prev_state: 0,
                      next_comm: logger, next_pid: 300, next_prio: 130}}
  - sample: {event: wake, time: 1_023_000_000, cpu: 1, tid: 300, fields: {comm: render, pid: 102, prio: 120, success: 1, target_cpu: 0}}
  - sample: {event: move, time: 1_024_000_000, cpu: 1, tid: 300, stack: [sys_read],
             fields: {comm: render, pid: 102, prio: 120, orig_cpu: 1, dest_cpu: 0}}
  - sample: {event: ran, time: 1_029_000_000, cpu: 1, tid: 300, fields: {comm: logger, pid: 300, runtime: 7_000_000}}
  - sample: {event: switch, time: 1_029_000_000, cpu: 1, tid: 300, stack: [schedule, pipe_read, sys_read],
             fields: {prev_comm: logger, prev_pid: 300, prev_prio: 130, prev_state: 1,
                      next_comm: swapper, next_pid: 0, next_prio: 120}}
  - sample: {event: switch, time: 1_031_000_000, cpu: 0, tid: 0, stack: [schedule, cpu_idle],
             fields: {prev_comm: swapper, prev_pid: 0, prev_prio: 120, prev_state: 0,
                      next_comm: render, next_pid: 102, next_prio: 120}}
  - sample: {event: ran, time: 1_033_000_000, cpu: 0, tid: 102, fields: {comm: render, pid: 102, runtime: 2_000_000}}
  - sample: {event: switch, time: 1_033_000_000, cpu: 0, tid: 102, stack: [schedule, pipe_read, sys_read],
             fields: {prev_comm: render, prev_pid: 102, prev_prio: 120, prev_state: 1,
                      next_comm: swapper, next_pid: 0, next_prio: 120}}
