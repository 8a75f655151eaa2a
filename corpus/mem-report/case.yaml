format: 1
guards: The keys that perf mem report chooses for perf report, and its raw dump.
origin: Written, from scenario.yaml.
defects:
  needs-memory-pmu: mem report refuses to run on a host without memory events
queries:
  - name: default
    perf: mem report
    known: {needs-memory-pmu: [5.10]}
    lines:
      - "Total weight : 1000"
      - 60.00% 1 600 L3 hit [.] work app [.] values+0x10 table.so HitM L2 miss Yes
      - 25.00% 1 250 Local RAM hit
      - 15.00% 3 50 L1 hit [.] main app [.] keys+0x8 table.so None L1 hit No
  - name: sorted
    perf: mem report -s snoop
    known: {needs-memory-pmu: [5.10]}
    lines:
      - 60.00% 1 HitM
      - 25.00% 1 Miss
      - 15.00% 3 None
  - name: physical
    perf: mem report -p
    departs: perf adds two columns of IPC, which are always empty
    known: {needs-memory-pmu: [5.10]}
    lines:
      - "[.] 0x0000000000200110"
      - "[.] 0x000000000009f000"
      - "[.] 0x0000000000007008"
  - name: page-sizes
    perf: mem report --data-page-size
    departs: perf adds two columns of IPC, which are always empty
    known: {needs-memory-pmu: [5.10]}
    lines:
      - Yes N/A 2M
      - No Addr 4K
  - name: stores
    perf: mem report -t store
    departs: perf adds two columns of IPC, which are always empty
    known: {needs-memory-pmu: [5.10]}
    # The keys for stores have no weight.
    lines:
      - 60.00% 1 L3 hit [.] work
    absent: ["Local Weight"]
  - name: dump
    perf: mem report -D
    known: {needs-memory-pmu: [5.10]}
    lines:
      - 50 0x28100142 /scenario/app
      - 100 101 0x400104 0x500110 600 0x52800842 /scenario/app
      - 0x9000 250 0x40048401042
  - name: dump-separated
    perf: mem report -D -x , -p --data-page-size
    known: {needs-memory-pmu: [5.10]}
    lines:
      - 100,100,0x400000,0x500008,0x0000000000007008,4K,50,0x28100142
      - 100,101,0x400104,0x500110,0x0000000000200110,2M,600,0x52800842
  - name: typed
    run: mem report -s snoop
    rows: 3
    facts:
      - {snoop: HitM, samples: 1, period: 600}
      - {snoop: None, samples: 3, period: 150}
