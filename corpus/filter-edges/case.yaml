format: 1
guards: A filter keeps what is exactly at its edge, and nothing beside it or merely like it.
origin: Written, from scenario.yaml.
queries:
  - name: one-comm
    run: report -n -s comm,cpu -c db
    rows: 3
    facts:
      - {cpu: 0, overhead: 0.1%}
      - {cpu: 63, overhead: 3.2%}
      - {cpu: 65, overhead: 12.8%}
  - name: two-comms
    run: report -n -s comm,pid -c web,d
    rows: 3
    facts:
      - {pid: 10, period: 503}
      - {pid: 1000, period: 68}
      - {pid: 1001, period: 250}
  - name: one-object
    run: report -n -s dso,sym -d db
    rows: 3
    facts:
      - {sym: read_row, overhead: 0.5%}
      - {sym: write_row, overhead: 25%}
      - {sym: "0x0000000000001800", overhead: 3.2%}
  - name: object-by-path
    run: report -n -s dso -d /usr/lib/db.so,[kernel.kallsyms]
    rows: 2
    facts:
      - {dso: db.so, period: 74}
      - {dso: "[kernel.kallsyms]", period: 511}
  - name: relative-object
    run: report -n -s dso,sym -d db.so --percentage relative
    rows: 2
    facts:
      - {sym: read, overhead: 89.19%} # 66 of 74
      - {sym: read_all, overhead: 10.81%}
  - name: one-symbol
    run: report -n -s comm,sym -S read --percentage absolute
    rows: 2
    facts:
      - {comm: db-io, overhead: 0.2%}
      - {comm: web, overhead: 6.4%}
  - name: relative-symbols
    run: report -n -s sym -S read_all,vfs_read --percentage relative
    rows: 2
    facts:
      - {sym: read_all, overhead: 33.33%}
      - {sym: vfs_read, overhead: 66.67%}
  - name: symbol-by-address
    run: report -n -s sym -S 0x400100,0xffffffff81001000
    rows: 2
    facts:
      - {sym: write_row, period: 250}
      - {sym: vfs_read, period: 16}
  - name: processes
    run: report -n -s pid --pid 100,10
    rows: 3
    facts:
      - {pid: 100, period: 161}
      - {pid: 101, period: 18}
      - {pid: 10, period: 503}
  - name: threads
    run: report -n -s pid --tid 100,1001
    rows: 2
    facts:
      - {pid: 100, overhead: 16.1%}
      - {pid: 1001, overhead: 25%}
  - name: all-must-pass
    run: report -n -s comm,dso,sym -c web,db-io -d db,db.so -S read,vfs_read,read_all
    rows: 2
    facts:
      - {comm: web, sym: read, period: 64}
      - {comm: db-io, sym: read, period: 2}
  - name: cpu-ranges
    run: report -n -s cpu -C 1-3,64
    rows: 4
    summary: {period: 328}
    facts:
      - {cpu: 1, period: 252}
      - {cpu: 3, period: 8}
      - {cpu: 64, period: 64}
  - name: cpu-zero
    run: report -n -s sym -C 0
    rows: 2
    summary: {period: 496}
  - name: time-ends
    run: report -n -s cpu --time 2,3
    rows: 3
    summary: {period: 28}
  - name: time-nanoseconds
    run: report -n -s cpu --time 2.000000001,3.000000001
    rows: 3
    summary: {period: 56}
  - name: time-until
    run: report -n -s cpu --time ,1.999999999
    rows: 2
    summary: {period: 3}
  - name: time-from
    run: report -n -s cpu --time 6,
    rows: 3
    summary: {period: 873}
  - name: time-spans
    run: report -n -s cpu --time "1.5,2 3,5 9.5,"
    rows: 6
    summary: {period: 613}
  - name: resolved
    run: report -n -s dso -U
    rows: 3
    summary: {period: 840}
    facts:
      - {dso: db, period: 255}
  - name: at-limit
    run: report -s sym --percent-limit 25
    rows: 2
    facts:
      - {sym: write_row, overhead: 25%}
  - name: past-limit
    run: report -s sym --percent-limit 25.01
    rows: 1
    facts:
      - {sym: schedule, overhead: 49.5%}
  # Rows go by CPU here, so a small row comes before larger ones.
  - name: limit-out-of-order
    run: report -F cpu,overhead --percent-limit 5
    rows: 4
    facts:
      - {cpu: 64, overhead: 6.4%}
      - {cpu: 65, overhead: 12.8%}
  - name: relative-limit
    run: report -s comm,cpu -c db,db-io --percentage relative --percent-limit 10
    rows: 2
    facts:
      - {cpu: 65, overhead: 71.51%} # 128 of 179
      - {cpu: 63, overhead: 17.88%}
  # The samples span 10 s, from 1 s on. A slice has its start but not its end, unless that is the last sample.
  - name: second-tenth
    perf: report -F cpu,period --time 10%/2
    lines: ["(approx.): 12", 002 4, 003 8]
  - name: two-fifths
    perf: report -F cpu,period --time 20%/1,20%/3
    lines: ["(approx.): 207", 000 1, 001 2, 002 4, 003 8, 064 64, 065 128]
  - name: percent-spans
    perf: report -F cpu,period --time 0%-10%,80%-100%
    lines: ["(approx.): 748", 000 496, 001 252]
  - name: time-key
    perf: report -F time,period
    lines: [1.000000 1, 1.900000 2, 2.000000 12, 3.000000 48, 5.000000 64, 11.000000 495]
  - name: quantum-seconds
    perf: report -s time --time-quantum 2s
    lines: [49.50% 10.000000, 25.00% 8.000000, 6.00% 2.000000, 0.30% 0.000000]
  - name: quantum-milliseconds
    perf: report -s time,overhead,comm --time-quantum 1500ms
    lines: [0.10% 0.000000 db, 0.80% 1.500000 d, 0.40% 1.500000 web, 0.20% 1.500000 db-io, 49.50% 10.500000 d]
  - name: quantum-microseconds
    perf: report -F time,period --time-quantum 10us
    lines: [1.999990 2, 2.000000 12]
  - name: quantum-nanoseconds
    perf: report -F time,period --time-quantum 1ns --ns
    lines: [1.999999999 2, 2.000000000 4, 2.000000001 8]
  - name: first-share
    perf: report -F cpu,period --time 20%
    lines: ["(approx.): 15", 000 1, 001 2, 002 4, 003 8]
  - name: named-above
    perf: report -s comm,dso,sym,cpu -c web -d db -S read_row
    lines: ["# comm: web", "# dso: db", "# symbol: read_row", "# Overhead CPU", 0.40% 002]
