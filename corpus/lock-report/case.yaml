format: 1
guards: The acquisitions and waits that perf lock report counts from lockdep's tracepoints.
origin: Written, from scenario.yaml.
defects:
  waits-in-nanoseconds: waits are printed in nanoseconds, without a unit
queries:
  - name: default
    perf: lock report
    known: {waits-in-nanoseconds: [5.10]}
    lines:
      - table 4 0
      - inode 3 2 20.00 us 40.00 us 30.00 us 10.00 us
  - name: by-total
    perf: lock report -k wait_total
    lines:
      - queue 1 1
      - inode 3 2
      - inode 1 1
      - table 4 0
  - name: by-minimum
    perf: lock report -k wait_min -F contended,wait_min
    lines:
      - queue 1 100.00 us
      - inode 2 10.00 us
      - inode 1 5.00 us
  - name: combined
    perf: lock report -c -k contended
    lines:
      - inode 4 3 15.00 us 45.00 us 30.00 us 5.00 us
      - queue 1 1 100.00 us
  - name: threads
    perf: lock report -t -k wait_max
    lines:
      - writer 3 3 45.00 us 135.00 us 100.00 us 5.00 us
      - reader 6 1 10.00 us 10.00 us 10.00 us 10.00 us
  - name: info-threads
    perf: lock info -t
    lines:
      - "100: reader"
      - "101: writer"
  - name: info-map
    perf: lock info -m
    lines:
      - "0xc000: queue"
      - "0xd000: table"
  - name: script
    perf: lock script -F tid,time,event --time 1.000200,1.000300
    lines:
      - "101 1.000200: lock:lock_acquire:"
      - "101 1.000200: lock:lock_contended:"
      - "101 1.000300: lock:lock_acquired:"
