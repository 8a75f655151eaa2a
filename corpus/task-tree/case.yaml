format: 1
guards: The lists of tasks, of their maps and of their counts show what each inherited, replaced and counted.
origin: Written, from scenario.yaml.
defects:
  private-as-shared: lists private maps as shared
queries:
  - name: tasks
    perf: report --tasks
    lines: [100 100 -1 |, 200 200 100 | make, 300 300 200 | cc, 300 301 300 | cc]
  - name: maps
    perf: report --mmaps
    lines: [200 200 100 | make, 400000-403000, 500000-501000 rw-s 00001000 33 /dev/shm/jobs, 300 300 200 | cc,
            400000-401000 r-xp 00001000 11 /usr/bin/sh, 401000-402000 r-xp 00001000 22 /usr/lib/libcc.so,
            402000-403000 r-xp 00003000 11 /usr/bin/sh]
    known: {private-as-shared: [6.12, 7.3]}
  - name: counts
    perf: report -T -s pid
    lines: [70.00% 301:cc, PID TID cycles instructions, 300 300 1234 2500, 300 301 5000000000 70]
  - name: raw-counts
    perf: report -T --pretty raw -s comm
    departs: perf prints all the counts on one line
    lines: [300 300 cycles 0 1234]
  - name: file-order
    perf: report -D --disable-order
    lines: ["PERF_RECORD_FORK(200:200):(100:100)", "PERF_RECORD_READ: 300 301 cycles", "100/100: 0x400008 period: 9"]
  - name: tree
    run: report --tasks
    rows: 5
    facts:
      - {tid: 200, ppid: 100, depth: 2, comm: make}
      - {tid: 301, pid: 300, ppid: 300, depth: 4, comm: cc}
  - name: pieces
    run: report --mmaps
    facts:
      - {tid: 301, start: 0x402000, end: 0x403000, offset: 0x3000, access: r-xp, inode: 11, path: /usr/bin/sh}
      - {tid: 200, start: 0x500000, access: rw-s, path: /dev/shm/jobs}
    absent: [{tid: 200, path: /usr/lib/libcc.so}, {tid: 100, path: /dev/shm/jobs}]
