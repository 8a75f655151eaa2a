format: 1
guards: >-
  Modules may lie below the kernel and be announced before it, as on arm64, and no map grows over
  the gaps between them.
origin: Written, from scenario.yaml and a typed kallsyms.
queries:
  - name: rows
    run: report -n --show-total-period -s dso,sym
    rows: 8
    facts:
      - {dso: "[kernel.kallsyms]", sym: schedule, samples: 1, period: 101}
      - {dso: app, sym: main, samples: 1, period: 102}
      - {dso: "[low]", sym: low_poll, samples: 1, period: 103}
      - {dso: "[low]", sym: low_last, samples: 1, period: 104}
      - {dso: "[high]", sym: high_poll, samples: 1, period: 105}
      - {dso: "[kernel.kallsyms]", sym: tick, samples: 1, period: 106}
      - {dso: "[unknown]", sym: "0xffff800004000000", samples: 1, period: 107}
      - {dso: "[unknown]", sym: "0xffff80000c000000", samples: 1, period: 108}
  - name: data
    perf: script -F addr,sym,symoff,dso
    lines:
      - '400108 buffer+0x8 (/usr/bin/app)'
      - 'ffff800008001208 jiffies+0x8 ([kernel.kallsyms])'
