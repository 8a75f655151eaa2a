format: 1
guards: The records that perf script shows between samples, each only when asked for.
origin: Written, from scenario.yaml.
defects:
  id-as-inode: a mapping's build id is printed as a device and an inode
queries:
  - name: samples-alone
    perf: script -F comm,tid,period,ip,sym
    lines:
      - shell 100 11 400000 main
      - shell 200 12 400000 main
      - helper 201 13 500000 hook
      - shell 100 14 ffffffffa0000010 bpf_prog_filter
      - tool 200 15 500000 hook
    absent: ["PERF_RECORD"]
  - name: tasks
    perf: script --show-task-events -F comm,tid,time,period
    lines:
      - "PERF_RECORD_COMM: shell:100/100"
      - "1.001000: 11"
      - "1.002000: PERF_RECORD_FORK(200:200):(100:100)"
      - "1.003000: PERF_RECORD_FORK(200:201):(200:200)"
      - "1.004000: 12"
      - "tool 200 1.005000: PERF_RECORD_COMM exec: tool:200/200"
      - "helper 201 1.006000: PERF_RECORD_COMM: helper:200/201"
      - PERF_RECORD_EXIT(200:201):(100:100)
    absent: ["MMAP", "SWITCH"]
  - name: mappings
    perf: script --show-mmap-events -F tid,period
    known: {id-as-inode: [5.10]}
    lines:
      - "PERF_RECORD_MMAP2 100/100: [0x400000(0x1000) @ 0x1000 08:03 77 5]: r-xp /usr/bin/app"
      - "PERF_RECORD_MMAP2 200/200: [0x500000(0x1000) @ 0x1000 <0102030405060708090a0b0c0d0e0f1011121314>]: r-xp /usr/lib/plugin.so"
      - "PERF_RECORD_MMAP 200/200: [0x900000(0x3000) @ 0x2000]: r /var/store"
    absent: ["FORK"]
  - name: switches
    perf: script --show-switch-events -F tid,cpu,period
    lines:
      - 200 [002] PERF_RECORD_SWITCH OUT
      - 201 [002] PERF_RECORD_SWITCH IN
      - 201 [002] PERF_RECORD_SWITCH OUT preempt
      - "100 [003] PERF_RECORD_SWITCH_CPU_WIDE OUT next pid/tid: 200/201"
      - "201 [003] PERF_RECORD_SWITCH_CPU_WIDE IN prev pid/tid: 100/100"
  - name: losses
    perf: script --show-lost-events -F tid,cpu,period
    lines:
      - 100 [001] PERF_RECORD_LOST lost 37
  - name: namespaces
    perf: script --show-namespace-events -F tid,period
    lines:
      - "PERF_RECORD_NAMESPACES 200/200 - nr_namespaces: 7"
      - "0/net: 3/0xa0, 1/uts: 4/0xa1, 2/ipc: 5/0xa2, 3/pid: 6/0xa3"
      - "4/user: 7/0xa4, 5/mnt: 8/0xa5, 6/cgroup: 9/0xa6"
  - name: cgroups
    perf: script --show-cgroup-events -F tid,period
    lines:
      - "PERF_RECORD_CGROUP cgroup: 42 /web/front"
  - name: bpf
    perf: script --show-bpf-events -F tid,period
    lines:
      - PERF_RECORD_KSYMBOL addr ffffffffa0000000 len 128 type 1 flags 0x0 name bpf_prog_filter
      - PERF_RECORD_BPF_EVENT type 2, flags 0, id 19
  - name: text-pokes
    perf: script --show-text-poke-events -F tid,period
    lines:
      - PERF_RECORD_TEXT_POKE ffffffff81001004 schedule+0x4 old len 2 new len 2
      - "Old bytes: 66 90"
      - "New bytes: eb 05"
  - name: rounds
    perf: script --show-round-events -F tid,period
    lines:
      - 201 13
      - PERF_RECORD_FINISHED_ROUND
      - 200 15
      - PERF_RECORD_FINISHED_ROUND
