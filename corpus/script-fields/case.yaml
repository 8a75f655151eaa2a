format: 1
guards: Each field that perf script prints of a sample.
origin: Written, from scenario.yaml.
defects:
  no-operation: a data source is printed without its operation and what blocked it
queries:
  - name: default
    perf: script
    lines:
      - "app 100 [001] 1.000001: 11 cycles: 400008 main+0x8 (/usr/bin/app)"
      - "pool worker 101 [003] 2.500000: 5000000000 cycles: 500000 cosine+0x0 (/usr/lib/libm.so)"
      - "app 100 [000] 3.000000: 13 cycles: ffffffff810010ff schedule+0xff ([kernel.kallsyms])"
      - ":200 200 [002] 5.000000: 15 cycles: 1234 [unknown] ([unknown])"
  - name: pid-alone
    perf: script -F pid,period
    lines:
      - 100 11
      - 100 5000000000
    absent: ["101"]
  - name: added-and-removed
    perf: script -F +pid,-cpu,-period,-dso
    lines:
      - "app 100/100 1.000001: cycles: 400008 main+0x8"
      - "pool worker 100/101 2.500000: cycles: 500000 cosine+0x0"
    absent: ["[001]", "/usr/bin/app"]
  - name: nanoseconds
    perf: script --ns -F time,period
    lines:
      - "1.000001999: 11"
      - "2.500000001: 5000000000"
  - name: mode
    perf: script -F misc,period
    lines:
      - U 11
      - K 13
  - name: object-offset
    perf: script -F ip,dso,dsoff
    lines:
      - 400008 (/usr/bin/app+0x1008)
      - 500000 (/usr/lib/libm.so+0x1000)
  - name: data-source
    perf: script -F period,data_src
    known: {no-operation: [5.10]}
    lines:
      - OP LOAD|LVL L1 hit|SNP None|TLB L1 hit|LCK No
      - OP STORE|LVL L3 miss|SNP HitM|TLB L2 miss|LCK Yes|BLK Data
  - name: addresses-and-weight
    perf: script -F period,addr,weight,phys_addr
    lines:
      - 11 8010 31 7010
      - 5000000000 7f0000009000 6000000000 123456789a
  - name: registers
    perf: script -F period,uregs,iregs
    lines:
      - 11 ABI:2 CX:0xd1 SP:0xe1 ABI:2 AX:0xa1 BX:0xb1 IP:0xc1
      - 5000000000 ABI:2 CX:0xd2 SP:0xe2 ABI:1 AX:0xa2 BX:0xb2 IP:0xc2
  - name: typed
    run: script -F comm,pid,tid,cpu,time,period,ip,sym,symoff,dso
    rows: 4
    facts:
      - {sample: 1, comm: app, tid: 100, cpu: 1, time: 1000001999, period: 11, sym: main, symoff: 8}
      - {sample: 2, comm: pool worker, pid: 100, tid: 101, period: 5000000000, dso: /usr/lib/libm.so}
      - {sample: 3, ip: 0xffffffff810010ff, sym: schedule, symoff: 0xff, dso: "[kernel.kallsyms]"}
      - {sample: 4, comm: ":200", ip: 0x1234, sym: "[unknown]", symoff: ""}
  - name: typed-memory
    run: script -F addr,weight,phys_addr --tid 101
    rows: 1
    facts:
      - {addr: 0x7f0000009000, weight: 6000000000, phys_addr: 0x123456789a}
