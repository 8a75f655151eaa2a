# Three threads wait on one lock. Each has its shortest and its longest wait first, then many of
# one length, on which perf's running average settles, and then one that moves it half way.
format: 1
events:
  - {name: "syscalls:sys_enter_futex", label: enter}
  - {name: "syscalls:sys_exit_futex", label: leave}
threads:
  - {tid: 795250, comm: mutex-locker}
  - {tid: 795251, pid: 795250, comm: mutex-locker, count: 3}
records:
  - sample: {event: enter, tid: 795251, fields: {uaddr: 0x55b14e6dd080, op: 0x80}}
  - sample: {event: leave, tid: 795251, after: 340}
  - sample: {event: enter, tid: 795253, fields: {uaddr: 0x55b14e6dd080, op: 0x80}}
  - sample: {event: leave, tid: 795253, after: 347}
  - sample: {event: enter, tid: 795252, fields: {uaddr: 0x55b14e6dd080, op: 0x80}}
  - sample: {event: leave, tid: 795252, after: 338}
  - sample: {event: enter, tid: 795251, fields: {uaddr: 0x55b14e6dd080, op: 0x80}}
  - sample: {event: leave, tid: 795251, after: 12270}
  - sample: {event: enter, tid: 795253, fields: {uaddr: 0x55b14e6dd080, op: 0x80}}
  - sample: {event: leave, tid: 795253, after: 51660261}
  - sample: {event: enter, tid: 795252, fields: {uaddr: 0x55b14e6dd080, op: 0x80}}
  - sample: {event: leave, tid: 795252, after: 24323998}
  # Overlapping waits of 1000, 600 and 400 ns.
  - repeat: 2908
    records:
      - sample: {event: enter, tid: 795251, fields: {uaddr: 0x55b14e6dd080, op: 0x80}}
      - sample: {event: enter, tid: 795253, after: 100, fields: {uaddr: 0x55b14e6dd080, op: 0x80}}
      - sample: {event: enter, tid: 795252, after: 100, fields: {uaddr: 0x55b14e6dd080, op: 0x80}}
      - sample: {event: leave, tid: 795252, after: 400}
      - sample: {event: leave, tid: 795253, after: 100}
      - sample: {event: leave, tid: 795251, after: 300}
  - repeat: 932
    records:
      - sample: {event: enter, tid: 795251, fields: {uaddr: 0x55b14e6dd080, op: 0x80}}
      - sample: {event: enter, tid: 795252, after: 100, fields: {uaddr: 0x55b14e6dd080, op: 0x80}}
      - sample: {event: leave, tid: 795252, after: 400}
      - sample: {event: leave, tid: 795251, after: 500}
  - repeat: 10
    records:
      - sample: {event: enter, tid: 795251, fields: {uaddr: 0x55b14e6dd080, op: 0x80}}
      - sample: {event: leave, tid: 795251, after: 1000}
  - sample: {event: enter, tid: 795251, fields: {uaddr: 0x55b14e6dd080, op: 0x80}}
  - sample: {event: leave, tid: 795251, after: 1558}
  - sample: {event: enter, tid: 795253, fields: {uaddr: 0x55b14e6dd080, op: 0x80}}
  - sample: {event: leave, tid: 795253, after: 436}
  - sample: {event: enter, tid: 795252, fields: {uaddr: 0x55b14e6dd080, op: 0x80}}
  - sample: {event: leave, tid: 795252, after: 370}
