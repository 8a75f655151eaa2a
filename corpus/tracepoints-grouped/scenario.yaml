format: 1
file: {compression: compressed}
events:
  - {name: "lock:lock_acquire", label: ask, fields: {flags: u32, name: string, lockdep_addr: u64}}
  - {name: "lock:lock_contended", label: wait, fields: {name: string, lockdep_addr: u64}}
threads: [{tid: 101, pid: 100, comm: app}]
records:
  - sample: {event: ask}
  - sample: {event: wait}
