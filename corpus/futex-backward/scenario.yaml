format: 1
events: [{name: "syscalls:sys_enter_futex", label: enter}, {name: "syscalls:sys_exit_futex", label: leave}]
threads: [{tid: 100, comm: app}]
records:
  - sample: {event: enter, time: 2000, fields: {uaddr: 0xa0, op: 0}}
  - finished_round
  - finished_round
  - sample: {event: leave, time: 1000, fields: {ret: 0}}
  - sample: {event: enter, time: 3000, fields: {uaddr: 0xb0, op: 0}}
  - sample: {event: leave, time: 3500, fields: {ret: 0}}
