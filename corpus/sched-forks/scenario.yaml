# Recent recordings have sched_waking in place of sched_wakeup. Times are milliseconds after 1 s.
#   shell 100 forks 200 at 1 and wakes it at 2. That runs from 5 to 9, and again, woken at 10, from 16 to 17.
format: 1
machine: {cpus: 1}
events:
  - name: "sched:sched_switch"
    label: switch
    fields: {prev_comm: text16, prev_pid: s32, prev_prio: s32, prev_state: s64,
             next_comm: text16, next_pid: s32, next_prio: s32}
    print: '"prev_state=%s", REC->prev_state ? __print_flags(REC->prev_state, "|", { 0x1, "S" }, { 0x2, "D" }) : "R"'
  - {name: "sched:sched_waking", label: wake, fields: {comm: text16, pid: s32, prio: s32, target_cpu: s32}}
  - {name: "sched:sched_wakeup_new", label: start, fields: {comm: text16, pid: s32, prio: s32, target_cpu: s32}}
threads: [{tid: 100, comm: shell}]
records:
  - sample: {event: switch, time: 1_000_000_000, tid: 0, fields: {prev_comm: swapper, next_comm: shell, next_pid: 100}}
  - fork: {time: 1_001_000_000, pid: 200, tid: 200, ppid: 100, ptid: 100}
  - sample: {event: start, time: 1_002_000_000, fields: {comm: shell, pid: 200}}
  - sample: {event: switch, time: 1_005_000_000,
             fields: {prev_comm: shell, prev_pid: 100, prev_state: 1, next_comm: shell, next_pid: 200}}
  - comm: {time: 1_006_000_000, tid: 200, name: tool, exec: true}
  - sample: {event: switch, time: 1_009_000_000, tid: 200,
             fields: {prev_comm: tool, prev_pid: 200, prev_state: 2, next_comm: swapper}}
  - sample: {event: wake, time: 1_010_000_000, tid: 0, fields: {comm: tool, pid: 200}}
  - sample: {event: switch, time: 1_016_000_000, tid: 0, fields: {prev_comm: swapper, next_comm: tool, next_pid: 200}}
  - sample: {event: switch, time: 1_017_000_000, tid: 200,
             fields: {prev_comm: tool, prev_pid: 200, prev_state: 1, next_comm: swapper}}
  - lost: {time: 1_018_000_000, lost_id: 1, lost: 4}
