format: 1
guards: >-
  Every field of the kernel's records is swapped at its own width in a file of the other byte order.
origin: Written, from scenario.yaml.
defects:
  swapped-switch: does not swap the trailer of a SWITCH record
queries:
  - name: rows
    run: report --show-total-period -s comm,dso,sym
    rows: 4
    facts:
      - {event: cycles, comm: app, dso: app, sym: main, period: 1}
      - {event: cycles, comm: app, dso: library, sym: copy, period: 2}
      - {event: cycles, comm: app, dso: old, sym: legacy, period: 4}
      - {event: instructions, comm: app, sym: main, period: 8}
    summary: {lost_chunks: 1, lost_samples: 772, aux_truncated: 1}
  - name: script
    perf: script -F comm,tid,cpu,time,period --show-task-events --show-mmap-events --show-switch-events --show-lost-events --show-namespace-events --show-round-events
    known: {swapped-protection: [5.10, 6.1, 6.12, 7.3], swapped-switch: [5.10, 6.1, 6.12]}
    lines:
      - 'PERF_RECORD_FORK(400:400):(300:301)'
      - 'app 400 [002] 1.000002: PERF_RECORD_COMM exec: app:400/400'
      - 'PERF_RECORD_FORK(400:401):(400:400)'
      - 'PERF_RECORD_MMAP2 400/401: [0x400000(0x1000) @ 0x1000 103:02 78187493520 4328719365]: r-xp /usr/bin/app'
      - 'PERF_RECORD_MMAP2 400/401: [0x700000(0x1000) @ 0x1000 08:11 5 6]: rw-s /srv/shared'
      - 'PERF_RECORD_MMAP2 400/401: [0x900000(0x2000) @ 0 <0102030405060708090a0b0c0d0e0f1011121314>]: r-xp /usr/lib/gone'
      - 'PERF_RECORD_MMAP 400/401: [0x600000(0x1000) @ 0x1000]: x /usr/bin/old'
      - 'app 401 [003] 1.000014: PERF_RECORD_SWITCH OUT preempt'
      - 'app 401 [001] 1.000015: PERF_RECORD_SWITCH IN'
      - 'PERF_RECORD_SWITCH_CPU_WIDE OUT next pid/tid: 300/301'
      - 'PERF_RECORD_LOST lost 258'
      - 'PERF_RECORD_NAMESPACES 400/401 - nr_namespaces: 7'
      - '0/net: 4/0xf0000001, 1/uts: 4/0xf0000002'
      - 'PERF_RECORD_EXIT(400:401):(300:301)'
  - name: dump
    perf: report -D
    known: {swapped-protection: [5.10, 6.1, 6.12, 7.3], swapped-switch: [5.10, 6.1, 6.12]}
    lines:
      - '400/401: [0x500000(0x1000) @ 0x7000 00:00 0 0]: r-xp /usr/bin/library'
      - 'PERF_RECORD_LOST: id:17: lost:258'
      - 'PERF_RECORD_LOST_SAMPLES: id:33: lost samples :772'
      - 'PERF_RECORD_AUX offset: 0x1000 size: 0x230 flags: 0x1 [T]'
      - 'PERF_RECORD_ITRACE_START pid: 400 tid: 401'
      - 'PERF_RECORD_READ: 400 401 instructions 1286'
