format: 1
guards: >-
  The symbols of kallsyms move to where the capture says the kernel was, and each type of symbol
  counts or not as it should.
origin: Written, from scenario.yaml and a typed kallsyms.
defects:
  kallsyms-mapping: takes a mapping symbol in kallsyms for a function
queries:
  - name: rows
    run: report -n --show-total-period -s dso,sym
    known: {kallsyms-mapping: [5.10]}
    rows: 11
    facts:
      - {dso: "[kernel.kallsyms]", sym: schedule, samples: 2, period: 203}
      - {dso: "[kernel.kallsyms]", sym: local_helper, samples: 1, period: 103}
      - {dso: "[kernel.kallsyms]", sym: weak_default, samples: 1, period: 104}
      - {dso: "[kernel.kallsyms]", sym: weak_local, samples: 1, period: 105}
      - {dso: "[kernel.kallsyms]", sym: __do_sys_getpid, samples: 1, period: 106}
      - {dso: "[kernel.kallsyms]", sym: __pfx_tick, samples: 1, period: 107}
      - {dso: "[kernel.kallsyms]", sym: tick, samples: 2, period: 217}
      - {dso: "[kernel.kallsyms]", sym: late_text, samples: 1, period: 110}
      - {dso: "[kernel.kallsyms]", sym: _text, samples: 1, period: 111}
      - {dso: "[net]", sym: poll, samples: 1, period: 112}
      - {dso: "[unknown]", sym: "0xffffffff81001000", samples: 1, period: 113}
  - name: data
    perf: script -F addr,sym,symoff
    lines:
      - 'ffffffff9a202000 jiffies+0x0'
      - 'ffffffff9a202108 local_data+0x8'
      - 'ffffffff9a202208 local_data+0x108'
      - 'ffffffff9a202308 zeroed+0x8'
      - 'ffffffff9a202408 local_zeroed+0x8'
