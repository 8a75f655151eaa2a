format: 1
guards: A real kernel's tracepoint formats and payloads are read, across the buffers of two CPUs.
origin: >-
  Recorded with perf 6.1 on x86-64: four threads take one of two pthread mutexes 400 times each, and
  yield while they hold it. Imported with --anonymize; the printk formats in
  the tracing data are zeroed. The facts of `contention` are the rows of perf's futex-contention script.
queries:
  - name: contention
    run: futex
    rows: 7
    facts:
      - {comm: mutexes, tid: 1766, lock: 0x55a93a5850a8, count: 4, avg: 38833, max: 233277, min: 9895}
      - {comm: mutexes, tid: 1767, lock: 0x55a93a5850a8, count: 3, avg: 66704, max: 233046, min: 10736}
      - {comm: mutexes, tid: 1766, lock: 0x55a93a585080, count: 61, avg: 6301235, max: 12595730, min: 1412}
      - {comm: mutexes, tid: 1767, lock: 0x55a93a585080, count: 68, avg: 18602, max: 10169941, min: 1291}
      - {comm: mutexes, tid: 1765, lock: 0x55a93a585080, count: 35, avg: 34483, max: 53674, min: 7462}
      - {comm: mutexes, tid: 1768, lock: 0x55a93a585080, count: 45, avg: 4314101, max: 8608023, min: 1462}
      - {comm: mutexes, tid: 1768, lock: 0x55a93a5850a8, count: 2, avg: 28292, max: 29314, min: 27270}
  # The main thread blocks in two of its pthread_join calls, which use FUTEX_WAIT_BITSET.
  - name: all-waits
    run: futex --all-waits --sort total
    rows: 9
