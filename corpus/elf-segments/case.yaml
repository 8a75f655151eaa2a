format: 1
guards: >-
  An address goes through its map to a file offset, and a symbol through its segment: for code,
  constants, data and bss, in programs and libraries of any layout.
origin: Written, from scenario.yaml. The ELF files are built by `make -C sources`.
queries:
  - name: rows
    run: report -n --show-total-period -s dso,sym
    rows: 16
    facts:
      - {dso: fixed, sym: hot, samples: 3, period: 310}
      - {dso: fixed, sym: warm, samples: 2, period: 207}
      - {dso: fixed, sym: "0x00000000000003ff", samples: 1, period: 105}
      - {dso: fixed, sym: cold, samples: 1, period: 106}
      - {dso: shifted, sym: hot, samples: 3, period: 331}
      - {dso: shifted, sym: warm, samples: 2, period: 221}
      - {dso: shifted, sym: "0x00000000000003ff", samples: 1, period: 112}
      - {dso: shifted, sym: cold, samples: 1, period: 113}
      - {dso: prelinked, sym: hot, samples: 3, period: 352}
      - {dso: prelinked, sym: warm, samples: 2, period: 235}
      - {dso: prelinked, sym: "0x00000000000003ff", samples: 1, period: 119}
      - {dso: prelinked, sym: cold, samples: 1, period: 120}
      - {dso: split, sym: hot, samples: 3, period: 373}
      - {dso: split, sym: warm, samples: 2, period: 249}
      - {dso: split, sym: "0x00000000000003ff", samples: 1, period: 126}
      - {dso: split, sym: cold, samples: 1, period: 127}
  - name: memory
    run: report -n -s dso_daddr,symbol_daddr --mem-mode
    rows: 28
    facts:
      - {dso_daddr: fixed, symbol_daddr: constants+0x8}
      - {dso_daddr: fixed, symbol_daddr: counter+0x0}
      - {dso_daddr: fixed, symbol_daddr: "0x0000000000602608"}
      - {dso_daddr: fixed, symbol_daddr: table+0x1f}
      - {dso_daddr: fixed, symbol_daddr: data_label}
      - {dso_daddr: fixed, symbol_daddr: zeroed+0x4}
      - {dso_daddr: fixed, symbol_daddr: buffer+0xff}
      - {dso_daddr: shifted, symbol_daddr: constants+0x8}
      - {dso_daddr: shifted, symbol_daddr: counter+0x0}
      - {dso_daddr: shifted, symbol_daddr: "0x00007f0000002608"}
      - {dso_daddr: shifted, symbol_daddr: table+0x1f}
      - {dso_daddr: shifted, symbol_daddr: data_label}
      - {dso_daddr: shifted, symbol_daddr: zeroed+0x4}
      - {dso_daddr: shifted, symbol_daddr: buffer+0xff}
      - {dso_daddr: prelinked, symbol_daddr: constants+0x8}
      - {dso_daddr: prelinked, symbol_daddr: counter+0x0}
      - {dso_daddr: prelinked, symbol_daddr: "0x00007f1000002608"}
      - {dso_daddr: prelinked, symbol_daddr: table+0x1f}
      - {dso_daddr: prelinked, symbol_daddr: data_label}
      - {dso_daddr: prelinked, symbol_daddr: zeroed+0x4}
      - {dso_daddr: prelinked, symbol_daddr: buffer+0xff}
      - {dso_daddr: split, symbol_daddr: constants+0x8}
      - {dso_daddr: split, symbol_daddr: counter+0x0}
      - {dso_daddr: split, symbol_daddr: "0x00007f2000400608"}
      - {dso_daddr: split, symbol_daddr: table+0x1f}
      - {dso_daddr: split, symbol_daddr: data_label}
      - {dso_daddr: split, symbol_daddr: zeroed+0x4}
      - {dso_daddr: split, symbol_daddr: buffer+0xff}
  - name: data
    perf: script -F addr,sym,symoff
    lines:
      - '400208 constants+0x8'
      - '602600 counter+0x0'
      - '602608 [unknown]'
      - '60262f table+0x1f'
      - '60263f data_label+0xf'
      - '602804 zeroed+0x4'
      - '6029ff buffer+0xff'
      - '7f0000000208 constants+0x8'
      - '7f0000002600 counter+0x0'
      - '7f0000002608 [unknown]'
      - '7f000000262f table+0x1f'
      - '7f000000263f data_label+0xf'
      - '7f0000002804 zeroed+0x4'
      - '7f00000029ff buffer+0xff'
      - '7f1000000208 constants+0x8'
      - '7f1000002600 counter+0x0'
      - '7f1000002608 [unknown]'
      - '7f100000262f table+0x1f'
      - '7f100000263f data_label+0xf'
      - '7f1000002804 zeroed+0x4'
      - '7f10000029ff buffer+0xff'
      - '7f2000000208 constants+0x8'
      - '7f2000400600 counter+0x0'
      - '7f2000400608 [unknown]'
      - '7f200040062f table+0x1f'
      - '7f200040063f data_label+0xf'
      - '7f2000400804 zeroed+0x4'
      - '7f20004009ff buffer+0xff'
