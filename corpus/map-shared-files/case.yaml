format: 1
guards: >-
  One file is one object wherever it is mapped, two files at one address are two, and addresses have
  64 bits.
origin: Written, from scenario.yaml.
queries:
  - name: by-thread
    run: report -n --show-total-period -s comm,dso,sym
    rows: 11
    facts:
      - {comm: one, dso: libc, sym: free, samples: 1, period: 101}
      - {comm: two, dso: libc, sym: free, samples: 2, period: 205}
      - {comm: one, dso: libc, sym: "0x0000000000001800", samples: 1, period: 104}
      - {comm: two, dso: libc, sym: "0x0000000000001800", samples: 1, period: 105}
      - {comm: one, dso: first, sym: main, samples: 2, period: 214}
      - {comm: two, dso: second, sym: main, samples: 2, period: 216}
      - {comm: one, dso: first, sym: left, samples: 1, period: 110}
      - {comm: two, dso: second, sym: right, samples: 1, period: 111}
      - {comm: one, dso: "[unknown]", sym: "0x0000000100400008", samples: 1, period: 112}
      - {comm: one, dso: "[unknown]", sym: "0x0000000200400008", samples: 1, period: 113}
      - {comm: one, dso: huge, sym: "0x00000002fffffff0", samples: 1, period: 114}
  - name: by-object
    run: report -n --show-total-period -s dso,sym
    rows: 9
    facts:
      - {dso: libc, sym: free, samples: 3, period: 306}
      - {dso: libc, sym: "0x0000000000001800", samples: 2, period: 209}
      - {dso: first, sym: main, samples: 2, period: 214}
      - {dso: second, sym: main, samples: 2, period: 216}
      - {dso: first, sym: left, samples: 1, period: 110}
      - {dso: second, sym: right, samples: 1, period: 111}
      - {dso: "[unknown]", sym: "0x0000000100400008", samples: 1, period: 112}
      - {dso: "[unknown]", sym: "0x0000000200400008", samples: 1, period: 113}
      - {dso: huge, sym: "0x00000002fffffff0", samples: 1, period: 114}
  - name: by-symbol
    run: report -n --show-total-period -s sym
    facts:
      - {sym: free, samples: 3, period: 306}
      - {sym: main, samples: 2, period: 214}
      - {sym: main, samples: 2, period: 216}
      - {sym: left, samples: 1, period: 110}
      - {sym: right, samples: 1, period: 111}
  # Samples with a symbol, without one and without a map share a row.
  - name: by-name
    run: report -n -s comm
    rows: 2
    facts:
      - {comm: one, samples: 8}
      - {comm: two, samples: 6}
