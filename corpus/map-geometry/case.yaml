format: 1
guards: >-
  However a new map lies over old ones, it takes exactly its own addresses, and what is left of them
  keeps its place in its file.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n --show-total-period -s dso,sym
    rows: 15
    facts:
      - {dso: new, sym: new0, samples: 9, period: 1098}
      - {dso: new, sym: new1, samples: 5, period: 600}
      - {dso: old, sym: old1, samples: 4, period: 467}
      - {dso: old, sym: old2, samples: 5, period: 603}
      - {dso: old, sym: old3, samples: 2, period: 241}
      - {dso: "[unknown]", sym: "0x0000000001105fff", samples: 1, period: 106}
      - {dso: "[unknown]", sym: "0x0000000001205fff", samples: 1, period: 110}
      - {dso: new, sym: new5, samples: 2, period: 251}
      - {dso: "[unknown]", sym: "0x0000000001304000", samples: 1, period: 115}
      - {dso: new, sym: new6, samples: 2, period: 256}
      - {dso: new, sym: new7, samples: 2, period: 258}
      - {dso: old, sym: old0, samples: 4, period: 519}
      - {dso: new, sym: new3, samples: 4, period: 529}
      - {dso: new, sym: new2, samples: 4, period: 550}
      - {dso: new, sym: new4, samples: 3, period: 422}
