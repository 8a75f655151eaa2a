format: 1
guards: >-
  Every field of the recorder's own records is swapped at its own width in a file of the other byte
  order.
origin: Written, from scenario.yaml.
defects:
  no-finished-init: gives up at FINISHED_INIT
queries:
  - name: stat
    run: report --stat
    known: {no-finished-init: [5.10]}
    facts:
      - {event: "", type: ID_INDEX, count: 1}
      - {event: "", type: THREAD_MAP, count: 1}
      - {event: "", type: CPU_MAP, count: 3}
      - {event: "", type: TIME_CONV, count: 1}
      - {event: cycles, type: SAMPLE, count: 1}
      - {event: instructions, type: SAMPLE, count: 1}
  - name: dump
    perf: report -D
    known: {no-finished-init: [5.10]}
    lines:
      - '... Time Shift 31'
      - '16909060'
      - '... Time Zero 21575960585'
      - '... id: 18 idx: 1 cpu: 5 tid: 300'
      - 'PERF_RECORD_THREAD_MAP nr: 2 threads: 300, 301'
      - 'PERF_RECORD_CPU_MAP: 2,5'
      - 'PERF_RECORD_CPU_MAP: 1-6'
      - 'PERF_RECORD_CPU_MAP: 0-1,3,7'
