# Records other than samples have no trailer, which keeps the file near one megabyte.
format: 1
implied: false
events:
  - {name: cycles, sample_type: [ip, tid, identifier], flags: {sample_id_all: 0}}
  - {name: dummy, sample_type: [ip, tid, identifier], flags: {sample_id_all: 0}}
records:
  - time_conv: {shift: 31, multiplier: 1}
  - thread_map: {count: 0}
  - cpu_map: {kind: 0, data: "010000000000"}
  - {cgroup: {cgroup: {cycle: 1..2}, path: /}, repeat: 2}
  - {mmap: {pid: 1, tid: 1, start: 0x400000, size: 0x1000, path: /app}, repeat: 226}
  - {comm: {pid: 1, tid: 1, name: app}, repeat: 1596}
  - {fork: {pid: 2, tid: 2, ppid: 1, ptid: 1}, repeat: 1595}
  - {mmap2: {pid: 1, tid: 1, start: 0x500000, size: 0x1000, path: /lib.so}, repeat: 12147}
  - finished_round
  - {sample: {event: cycles, pid: 1, tid: 1, ip: 0x400010}, repeat: 719}
  - {throttle: {}, repeat: 121}
  - {unthrottle: {}, repeat: 117}
  - {exit: {pid: 2, tid: 2, ppid: 1, ptid: 1}, repeat: 2}
  - finished_round
