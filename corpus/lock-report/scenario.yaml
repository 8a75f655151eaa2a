# Times are microseconds after 1 s.
#   lock      thread  asks  gets  waits
#   inode A   100     10    10    -
#   inode A   101     20    50    30
#   inode A   100     60    70    10
#   inode B   101     100   105   5
#   queue     101     200   300   100
#   table     100     400   400   -      four times, one of them a try and one a read
format: 1
events:
  - {name: "lock:lock_acquire", label: ask, fields: {flags: u32, name: string, lockdep_addr: u64}}
  - {name: "lock:lock_contended", label: wait, fields: {name: string, lockdep_addr: u64}}
  - {name: "lock:lock_acquired", label: get, fields: {name: string, lockdep_addr: u64}}
  - {name: "lock:lock_release", label: free, fields: {name: string, lockdep_addr: u64}}
threads:
  - {tid: 100, comm: reader}
  - {tid: 101, comm: writer}
records:
  - sample: {event: ask, time: 1_000_010_000, tid: 100, fields: {name: inode, lockdep_addr: 0xa000}}
  - sample: {event: get, time: 1_000_010_000, tid: 100, fields: {name: inode, lockdep_addr: 0xa000}}
  - sample: {event: ask, time: 1_000_020_000, tid: 101, fields: {name: inode, lockdep_addr: 0xa000}}
  - sample: {event: wait, time: 1_000_020_000, tid: 101, fields: {name: inode, lockdep_addr: 0xa000}}
  - sample: {event: free, time: 1_000_049_000, tid: 100, fields: {name: inode, lockdep_addr: 0xa000}}
  - sample: {event: get, time: 1_000_050_000, tid: 101, fields: {name: inode, lockdep_addr: 0xa000}}
  - sample: {event: ask, time: 1_000_060_000, tid: 100, fields: {name: inode, lockdep_addr: 0xa000}}
  - sample: {event: wait, time: 1_000_060_000, tid: 100, fields: {name: inode, lockdep_addr: 0xa000}}
  - sample: {event: free, time: 1_000_069_000, tid: 101, fields: {name: inode, lockdep_addr: 0xa000}}
  - sample: {event: get, time: 1_000_070_000, tid: 100, fields: {name: inode, lockdep_addr: 0xa000}}
  - sample: {event: free, time: 1_000_080_000, tid: 100, fields: {name: inode, lockdep_addr: 0xa000}}
  - sample: {event: ask, time: 1_000_100_000, tid: 101, fields: {name: inode, lockdep_addr: 0xb000}}
  - sample: {event: wait, time: 1_000_100_000, tid: 101, fields: {name: inode, lockdep_addr: 0xb000}}
  - sample: {event: get, time: 1_000_105_000, tid: 101, fields: {name: inode, lockdep_addr: 0xb000}}
  - sample: {event: free, time: 1_000_110_000, tid: 101, fields: {name: inode, lockdep_addr: 0xb000}}
  - sample: {event: ask, time: 1_000_200_000, tid: 101, fields: {name: queue, lockdep_addr: 0xc000}}
  - sample: {event: wait, time: 1_000_200_000, tid: 101, fields: {name: queue, lockdep_addr: 0xc000}}
  - sample: {event: get, time: 1_000_300_000, tid: 101, fields: {name: queue, lockdep_addr: 0xc000}}
  - sample: {event: free, time: 1_000_310_000, tid: 101, fields: {name: queue, lockdep_addr: 0xc000}}
  - sample: {event: ask, time: 1_000_400_000, tid: 100, fields: {name: table, lockdep_addr: 0xd000}}
  - sample: {event: get, time: 1_000_400_000, tid: 100, fields: {name: table, lockdep_addr: 0xd000}}
  - sample: {event: free, time: 1_000_405_000, tid: 100, fields: {name: table, lockdep_addr: 0xd000}}
  - sample: {event: ask, time: 1_000_410_000, tid: 100, fields: {name: table, lockdep_addr: 0xd000}}
  - sample: {event: get, time: 1_000_410_000, tid: 100, fields: {name: table, lockdep_addr: 0xd000}}
  - sample: {event: free, time: 1_000_415_000, tid: 100, fields: {name: table, lockdep_addr: 0xd000}}
  - sample: {event: ask, time: 1_000_420_000, tid: 100, fields: {name: table, lockdep_addr: 0xd000, flags: 1}}
  - sample: {event: free, time: 1_000_425_000, tid: 100, fields: {name: table, lockdep_addr: 0xd000}}
  - sample: {event: ask, time: 1_000_430_000, tid: 100, fields: {name: table, lockdep_addr: 0xd000, flags: 2}}
  - sample: {event: free, time: 1_000_435_000, tid: 100, fields: {name: table, lockdep_addr: 0xd000}}
