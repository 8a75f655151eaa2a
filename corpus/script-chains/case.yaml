format: 1
guards: The frames that perf script prints, and where it stops.
origin: Written, from scenario.yaml.
queries:
  - name: frames
    perf: script
    lines:
      - "701 cycles:"
      - ffffffff81001101 copy_page+0x1 ([kernel.kallsyms])
      - ffffffff81001002 sys_read+0x2 ([kernel.kallsyms])
      - read_file+0x3 (/usr/lib/libc.so)
      - parse+0x4 (/usr/bin/app)
      - main+0x5 (/usr/bin/app)
      - "702 cycles:"
      - scan+0x6
      - scan+0x7
      - 1234 [unknown] ([unknown])
      - main+0x8
      - "703 cycles:"
    absent: ["fffffffffffffe00", "ffffffffffffff80"]
  - name: hidden
    perf: script -G -F period,ip,sym
    lines:
      - 701 ffffffff81001101 copy_page
      - 702 400206 scan
      - 703 400109 parse
    absent: ["main"]
  - name: max-stack
    perf: script --max-stack 3 -F period,ip,sym,symoff
    lines:
      - copy_page+0x1
      - sys_read+0x2
      - read_file+0x3
      - scan+0x7
      - 1234 [unknown]
    absent: ["parse+0x4", "main"]
  - name: stop-at
    perf: script --stop-bt sys_read,scan -F period,ip,sym,symoff
    lines:
      - sys_read+0x2
      - scan+0x6
    absent: ["read_file", "scan+0x7", "main"]
  - name: leaf-filter
    perf: script -S scan,sys_read -F period,ip,sym
    lines:
      - "702"
    absent: ["701", "703"]
  - name: typed
    run: script -F period,ip,sym --max-stack 3
    facts:
      - {period: 701, callchain: "ffffffff81001101 copy_page;ffffffff81001002 sys_read;500003 read_file"}
      - {period: 702, callchain: "400206 scan;400207 scan;1234 [unknown]"}
      - {period: 703, sym: parse, callchain: ""}
