format: 1
guards: Each key of branch mode reads its own end or flag of a branch, and each branch counts once.
origin: Written, from scenario.yaml.
queries:
  - name: default
    run: report -n
    rows: 8
    facts:
      - {comm: app, symbol_from: main, symbol_to: work, cycles: 3, overhead: 28%}
      - {comm: helper, symbol_from: entry, mode_from: k, symbol_to: main, mode_to: ., overhead: 8%}
  - name: dso-from
    run: report -b -s dso_from -F sample,dso_from
    rows: 3
    facts:
      - {dso_from: app, samples: 37}
      - {dso_from: libm.so.6, samples: 9}
  - name: dso-to
    run: report -b -s dso_to -F sample,dso_to
    rows: 3
    facts:
      - {dso_to: app, samples: 31}
      - {dso_to: libm.so.6, samples: 13}
  - name: symbol-from
    run: report -b -s symbol_from -F sample,symbol_from
    rows: 5
    facts:
      - {symbol_from: main, samples: 19}
      - {symbol_from: work, samples: 17}
      - {symbol_from: "0x0000000000001800", samples: 1}
    known: {ipc-crash: [5.10, 6.1]}
  - name: symbol-to
    run: report -b -s symbol_to -F sample,symbol_to
    rows: 5
    facts:
      - {symbol_to: work, samples: 26}
      - {symbol_to: entry, samples: 6}
      - {symbol_to: "0x0000000000001900", samples: 1}
    known: {ipc-crash: [5.10, 6.1]}
  - name: cycles
    run: report -b -s cycles -F sample,cycles
    rows: 6
    facts:
      - {cycles: 3, samples: 26}
      - {cycles: 32767, samples: 6}
      - {cycles: 40000, samples: 4}
  - name: mispredict
    run: report -b -n -s mispredict
    rows: 2
    facts:
      - {mispredict: Y, samples: 11}
      - {mispredict: N, samples: 39}
  - name: in-tx
    run: report -b -n -s in_tx
    rows: 2
    facts:
      - {in_tx: T, samples: 16}
  - name: abort
    run: report -b -n -s abort
    rows: 2
    facts:
      - {abort: A, samples: 6}
  - name: targets
    run: report --branch-stack -n -s dso,sym
    rows: 5
    facts:
      - {dso: libm.so.6, sym: sqrt, samples: 13}
  - name: resolved
    run: report -b -n -s dso_from,dso_to -U
    rows: 5
    facts:
      - {dso_from: app, dso_to: app, samples: 17}
  - name: one-thread
    run: report -b -n -s comm,dso_to -c helper --percent-limit 13
    rows: 1
    facts:
      - {dso_to: app, overhead: 32%}
  # In branch mode too, -d asks about the sample's own address.
  - name: one-object
    run: report -b -n -s dso_from,dso_to -d app
    rows: 5
    facts:
      - {dso_from: libm.so.6, dso_to: app, samples: 9}
  - name: addr-from
    perf: report -b -n -s addr_from
    departs: perf gives each end the sample's [k] or [.]
    lines: ["28.00% 14 [.] main+0x8", "22.00% 11 [.] work+0x10", "6.00% 3 [.] main+0x20", "4.00% 2 [.] main+0x18"]
  - name: addr-to
    perf: report -b -n -s addr_to
    departs: perf gives each end the sample's [k] or [.]
    lines: ["34.00% 17 [.] work", "22.00% 11 [.] sqrt", "18.00% 9 [.] work+0x14", "4.00% 2 [.] sqrt+0x4"]
  - name: by-addresses
    perf: report -b -F addr_to,addr_from,sample
    departs: perf gives each end the sample's [k] or [.]
    lines: ["[.] work [.] main+0x8 14", "[.] work [.] main+0x20 3", "[.] work+0x14 [.] sqrt+0x20 9"]
  - name: hierarchy
    perf: report -b --hierarchy -s dso_from,dso_to
    lines: [74.00% app, 36.00% app, 26.00% libm.so.6, "12.00% [kernel.kallsyms]", 18.00% libm.so.6, 18.00% app]
