# Times are microseconds after 1 s.
#   caller      lock        type      thread  waits
#   poll_queue  queue_lock  spinlock  100     10, 20, 60
#   open_file   file_mutex  mutex     101     200           it begins by spinning
#   read_map    map_sem     rwsem:R   100     70, 80        the first overlaps open_file's
#   grow_map    map_sem     rwsem:W   102     5
# One more end has no beginning.
format: 1
events:
  - {name: "lock:contention_begin", label: begin, fields: {lock_addr: u64, flags: u32}}
  - {name: "lock:contention_end", label: end, fields: {lock_addr: u64, ret: s32}}
objects:
  - kind: kernel
    # perf skips the functions that lie between the marks of locking and scheduling code.
    symbols: [trace0, trace1, trace2, __sched_text_start, take_lock, sleep_on_lock, __sched_text_end,
              __lock_text_start, spin_on_lock, __lock_text_end, poll_queue, open_file, read_map, grow_map,
              sys_poll, sys_open, page_fault, queue_lock, file_mutex, map_sem, last]
threads:
  - {tid: 100, comm: reader}
  - {tid: 101, comm: opener}
  - {tid: 102, comm: writer}
records:
  - sample: {event: begin, time: 1_000_010_000, tid: 100, fields: {lock_addr: queue_lock, flags: 1},
             stack: [trace0, trace1, trace2, take_lock, spin_on_lock, poll_queue+0x10, sys_poll+4]}
  - sample: {event: end, time: 1_000_020_000, tid: 100, fields: {lock_addr: queue_lock},
             stack: [trace0, trace1, trace2, take_lock, spin_on_lock, poll_queue+0x10, sys_poll+4]}
  - sample: {event: begin, time: 1_000_030_000, tid: 100, fields: {lock_addr: queue_lock, flags: 1},
             stack: [trace0, trace1, trace2, take_lock, spin_on_lock, poll_queue+0x10, sys_poll+4]}
  - sample: {event: end, time: 1_000_050_000, tid: 100, fields: {lock_addr: queue_lock},
             stack: [trace0, trace1, trace2, take_lock, spin_on_lock, poll_queue+0x10, sys_poll+4]}
  - sample: {event: begin, time: 1_000_060_000, tid: 100, fields: {lock_addr: queue_lock, flags: 1},
             stack: [trace0, trace1, trace2, take_lock, spin_on_lock, poll_queue+0x10, sys_poll+4]}
  - sample: {event: end, time: 1_000_120_000, tid: 100, fields: {lock_addr: queue_lock},
             stack: [trace0, trace1, trace2, take_lock, spin_on_lock, poll_queue+0x10, sys_poll+4]}
  - sample: {event: begin, time: 1_000_200_000, tid: 101, fields: {lock_addr: file_mutex, flags: 0x21},
             stack: [trace0, trace1, trace2, take_lock, sleep_on_lock, open_file+0x20, sys_open+4]}
  - sample: {event: begin, time: 1_000_210_000, tid: 101, fields: {lock_addr: file_mutex, flags: 0x20},
             stack: [trace0, trace1, trace2, take_lock, sleep_on_lock, open_file+0x20, sys_open+4]}
  - sample: {event: begin, time: 1_000_350_000, tid: 100, fields: {lock_addr: map_sem, flags: 2},
             stack: [trace0, trace1, trace2, take_lock, sleep_on_lock, read_map+0x30, page_fault+4]}
  - sample: {event: end, time: 1_000_400_000, tid: 101, fields: {lock_addr: file_mutex},
             stack: [trace0, trace1, trace2, take_lock, sleep_on_lock, open_file+0x20, sys_open+4]}
  - sample: {event: end, time: 1_000_420_000, tid: 100, fields: {lock_addr: map_sem},
             stack: [trace0, trace1, trace2, take_lock, sleep_on_lock, read_map+0x30, page_fault+4]}
  - sample: {event: begin, time: 1_000_500_000, tid: 100, fields: {lock_addr: map_sem, flags: 2},
             stack: [trace0, trace1, trace2, take_lock, sleep_on_lock, read_map+0x30, page_fault+4]}
  - sample: {event: end, time: 1_000_580_000, tid: 100, fields: {lock_addr: map_sem},
             stack: [trace0, trace1, trace2, take_lock, sleep_on_lock, read_map+0x30, page_fault+4]}
  - sample: {event: begin, time: 1_000_600_000, tid: 102, fields: {lock_addr: map_sem, flags: 4},
             stack: [trace0, trace1, trace2, take_lock, sleep_on_lock, grow_map+0x40, sys_open+8]}
  - sample: {event: end, time: 1_000_605_000, tid: 102, fields: {lock_addr: map_sem},
             stack: [trace0, trace1, trace2, take_lock, sleep_on_lock, grow_map+0x40, sys_open+8]}
  - sample: {event: end, time: 1_000_700_000, tid: 101, fields: {lock_addr: queue_lock},
             stack: [trace0, trace1, trace2, take_lock, sleep_on_lock, open_file+0x20, sys_open+4]}
