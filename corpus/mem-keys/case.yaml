format: 1
guards: Each key of memory mode groups by its own field, and words every flag of it rightly.
origin: Written, from scenario.yaml.
queries:
  - name: default
    run: report --mem-mode
    rows: 12
    facts:
      - {local_weight: 2, mem: L1 hit, overhead: 0.4%}
    known: {level-wording: [5.10], memory-columns: [5.10]}
  - name: mem
    run: report --mem-mode -n -s mem
    rows: 12
    facts:
      - {mem: Remote Cache (2 hops) hit, period: 300}
      - {mem: Remote RAM (2 hops) hit, period: 200}
      - {mem: Remote Cache (1 hop) hit, period: 150}
      - {mem: Remote RAM (1 hop) hit, period: 110}
      - {mem: Local RAM hit, period: 80}
      - {mem: Uncached hit, period: 60}
      - {mem: I/O hit, period: 40}
      - {mem: L1 miss, period: 15}
      - {mem: LFB/MAB hit, period: 7}
    known: {level-wording: [5.10]}
  - name: snoop
    run: report --mem-mode -n -s snoop
    rows: 5
    facts:
      - {snoop: HitM, period: 325}
      - {snoop: Miss, period: 310}
      - {snoop: Hit, period: 150}
      - {snoop: None, period: 140}
      - {snoop: N/A, period: 75}
  - name: tlb
    run: report --mem-mode -s tlb -F sample,period,tlb
    rows: 7
    facts:
      - {tlb: L2 hit, period: 450}
      - {tlb: Walker miss, period: 200}
      - {tlb: L1 hit, period: 140}
      - {tlb: Fault miss, period: 110}
      - {tlb: L1 miss, period: 15}
  - name: locked
    run: report --mem-mode -s locked -F sample,period,locked
    rows: 3
    facts:
      - {locked: "Yes", period: 380}
      - {locked: "No", period: 360}
      - {locked: N/A, period: 260}
  - name: blocked
    run: report --mem-mode -s blocked -F sample,period,blocked
    rows: 4
    facts:
      - {blocked: Data, period: 175}
      - {blocked: Addr, period: 200}
      - {blocked: Data Addr, period: 110}
  - name: dso-daddr
    run: report --mem-mode -s dso_daddr -F sample,period,dso_daddr
    rows: 4
    facts:
      - {dso_daddr: "[kernel.kallsyms]", period: 500}
      - {dso_daddr: "[heap]", period: 375}
      - {dso_daddr: libtable.so, period: 100}
      - {dso_daddr: "[unknown]", period: 25}
  - name: symbol-daddr
    run: report --mem-mode -F symbol_daddr,sample,period
    rows: 7
    facts:
      - {symbol_daddr: jiffies+0xff, period: 300}
      - {symbol_daddr: runqueues+0x0, period: 200}
      - {symbol_daddr: "0x0000000010000000", samples: 6, period: 115}
  - name: limit
    run: report --mem-mode -n -s sym --percent-limit 10
    rows: 2
    facts:
      - {sym: schedule, samples: 2, overhead: 50%}
      - {sym: get, samples: 9, overhead: 42.5%}
  - name: dcacheline
    perf: report --mem-mode -F dcacheline,period
    lines: [jiffies+0xc0 300, runqueues+0x0 200, 0x0000000010000000 265, 0x0000000010000040 110, "[X] 0x0000000077000000 25"]
  - name: phys-daddr
    perf: report --mem-mode -F phys_daddr,period
    lines: [0x0000000000001000 200, 0x0000000000005000 115, 0x000000000000503f 150, 0x0000000100001000 300]
  # A row for each address, under its function's name.
  - name: symbol-iaddr
    perf: report --mem-mode -F symbol_iaddr,period
    lines: ["[k] schedule 300", "[k] schedule 200", "[.] get 345", "[.] get 80", "[.] put 75"]
  - name: columns
    perf: report --mem-mode -n --percent-limit 15
    lines:
      - "Total weight : 1000"
      - 30.00% 1 300 Remote Cache (2 hops) hit [k] schedule [kernel.kallsyms] [k] jiffies+0xff [kernel.kallsyms] HitM L2 hit Yes
      - 15.00% 1 150 Remote Cache (1 hop) hit [.] get app [.] 0x000000001000003f [heap] Hit L2 hit No
