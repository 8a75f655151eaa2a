format: 1
guards: >-
  The waits that perf lock contention pairs, and the callers, threads and locks that it books them on.
origin: Written, from scenario.yaml.
defects:
  named-by-caller: a lock is named after its first caller
queries:
  - name: callers
    perf: lock contention
    lines:
      - 1 200.00 us 200.00 us 200.00 us mutex open_file+0x20
      - 2 150.00 us 80.00 us 75.00 us rwsem:R read_map+0x30
      - 3 90.00 us 60.00 us 30.00 us spinlock poll_queue+0x10
      - 1 5.00 us 5.00 us 5.00 us rwsem:W grow_map+0x40
  - name: by-count
    perf: lock contention -k contended -F contended,wait_min
    lines:
      - 3 10.00 us spinlock
      - 2 70.00 us rwsem:R
  - name: threads
    perf: lock contention -t
    lines:
      - 5 240.00 us 80.00 us 48.00 us 100 reader
      - 1 200.00 us 200.00 us 200.00 us 101 opener
      - 1 5.00 us 5.00 us 5.00 us 102 writer
  - name: locks
    perf: lock contention -l
    lines:
      - 1 200.00 us 200.00 us 200.00 us ffffffff81002200 file_mutex
      - 3 155.00 us 80.00 us 51.67 us ffffffff81002300 map_sem
      - 3 90.00 us 60.00 us 30.00 us ffffffff81002100 queue_lock
  - name: types
    perf: lock contention -Y rwsem:R,spinlock
    lines:
      - read_map
      - poll_queue
    absent: ["open_file", "grow_map"]
  - name: named-lock
    perf: lock contention -L map_sem
    lines:
      - read_map
      - grow_map
    absent: ["open_file", "poll_queue"]
  - name: in-stack
    perf: lock contention -S sys_open
    lines:
      - open_file
      - grow_map
    absent: ["read_map", "poll_queue"]
  - name: top
    perf: lock contention -t -E 2 -k avg_wait
    lines:
      - opener
      - reader
    absent: ["writer"]
  - name: skip
    perf: lock contention --stack-skip 6
    lines:
      - mutex sys_open+0x4
      - rwsem:R page_fault+0x4
  - name: separated
    perf: lock contention -x ,
    lines:
      - 2, 150000, 80000, 75000, rwsem:R, read_map+0x30
  - name: report
    perf: lock report -k wait_total
    known: {named-by-caller: [6.1]}
    lines:
      - map_sem 3 3 51.67 us 155.00 us 80.00 us 5.00 us
      - queue_lock 3 3 30.00 us 90.00 us 60.00 us 10.00 us
