format: 1
guards: A symbol covers its own bytes and no others, and only the kinds that name code count.
origin: Written, from scenario.yaml. The ELF files are built by `make -C sources`.
defects:
  last-symbol: ends the last symbol without a size at the end of its own page
queries:
  - name: rows
    run: report -n --show-total-period -s sym
    known: {last-symbol: [5.10]}
    rows: 26
    facts:
      - {sym: "0x000000000000100f", samples: 1, period: 101}
      - {sym: first, samples: 2, period: 205}
      - {sym: adjacent, samples: 2, period: 209}
      - {sym: "0x0000000000001030", samples: 1, period: 106}
      - {sym: "0x000000000000105f", samples: 1, period: 107}
      - {sym: one_byte, samples: 1, period: 108}
      - {sym: "0x0000000000001061", samples: 1, period: 109}
      - {sym: "0x000000000000107f", samples: 1, period: 110}
      - {sym: sizeless, samples: 2, period: 223}
      - {sym: after_sizeless, samples: 1, period: 113}
      - {sym: "0x00000000000010d0", samples: 1, period: 114}
      - {sym: label, samples: 1, period: 115}
      - {sym: local_label, samples: 1, period: 116}
      - {sym: holds_hidden, samples: 1, period: 117}
      - {sym: hidden_function, samples: 1, period: 118}
      - {sym: resolver, samples: 1, period: 119}
      - {sym: only_weak, samples: 1, period: 120}
      - {sym: helper.cold, samples: 1, period: 121}
      - {sym: helper.constprop.0.isra.0, samples: 1, period: 122}
      - {sym: "name with spaces", samples: 1, period: 123}
      - {sym: "0x0000000000001284", samples: 1, period: 124}
      - {sym: "0x00000000000012a4", samples: 1, period: 125}
      - {sym: last, samples: 2, period: 253}
      - {sym: "0x0000000000003000", samples: 1, period: 128}
      - {sym: helper, samples: 1, period: 7}
      - {sym: helper, samples: 1, period: 9}
  - name: offsets
    perf: script -F ip,sym,symoff
    known: {last-symbol: [5.10]}
    lines:
      - '40100f [unknown]'
      - '401010 first+0x0'
      - '40101f first+0xf'
      - '401020 adjacent+0x0'
      - '401030 [unknown]'
      - '4010bf sizeless+0x3f'
      - '401158 holds_hidden+0x18'
      - '402fff last+0x1cbf'
      - '403000 [unknown]'
