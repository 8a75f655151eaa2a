format: 1
events:
  - {name: "syscalls:sys_enter_futex", label: enter}
  - {name: "syscalls:sys_exit_futex", label: leave}
  - cpu-clock
threads:
  - {tid: 100, comm: server}
  - {tid: 101, pid: 100, comm: "pool [1] x"}
records:
  # The recording began in the middle of this call.
  - sample: {event: leave, tid: 101}

  # Each way to write FUTEX_WAIT, and a wait that fails. The average goes 100, 150, 575.5.
  - sample: {event: enter, tid: 101, fields: {uaddr: 0xb0, op: 0}}
  - sample: {event: leave, tid: 101, after: 100}
  - sample: {event: enter, tid: 101, fields: {uaddr: 0xb0, op: 0x100}}
  - sample: {event: cpu-clock, tid: 101, after: 50}
  - sample: {event: leave, tid: 101, after: 150, fields: {ret: -11}}
  - sample: {event: enter, tid: 101, fields: {uaddr: 0xb0, op: 0x180}}
  - sample: {event: leave, tid: 101, after: 1001}

  # A second entry replaces the first, whose exit was lost.
  - sample: {event: enter, tid: 100, fields: {uaddr: 0xdead, op: 0x80}}
  - sample: {event: enter, tid: 100, fields: {uaddr: 0xa0, op: 0x80}}
  - sample: {event: leave, tid: 100, after: 7000}

  # FUTEX_WAKE does not, so its exit ends the wait.
  - sample: {event: enter, tid: 100, fields: {uaddr: 0xb0, op: 0x80}}
  - sample: {event: enter, tid: 100, after: 20, fields: {uaddr: 0xa0, op: 0x81}}
  - sample: {event: leave, tid: 100, after: 30}

  # FUTEX_WAIT_BITSET, LOCK_PI, WAIT_REQUEUE_PI and LOCK_PI2, which perf does not count.
  - repeat: 4
    records:
      - sample: {event: enter, tid: 100, fields: {uaddr: 0xc0, op: {cycle: [0x189, 0x86, 0x8b, 0x8d]}}}
      - sample: {event: leave, tid: 100, after: 5000}

  # All 64 bits of the operation count.
  - sample: {event: enter, tid: 100, fields: {uaddr: 0xd0, op: 0x100000080}}
  - sample: {event: leave, tid: 100}

  # A thread without a name.
  - sample: {event: enter, pid: 100, tid: 102, fields: {uaddr: 0xb0, op: 0x80}}
  - sample: {event: leave, pid: 100, tid: 102, after: 9}

  # Rows bear the name at the last wait, though that never ends.
  - comm: {tid: 100, name: renamed}
  - sample: {event: enter, tid: 100, fields: {uaddr: 0xe0, op: 0x80}}
  - comm: {tid: 100, name: too-late}
