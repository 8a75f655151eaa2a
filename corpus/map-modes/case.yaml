format: 1
guards: A sample's CPU mode picks its maps, and each kind of map has its own name and addresses.
origin: Written, from scenario.yaml.
queries:
  - name: by-symbol
    run: report -n -s dso,sym
    rows: 7
    facts:
      - {dso: "[kernel.kallsyms]", mode: k, sym: schedule, samples: 1}
      - {dso: "[snd_hda]", mode: k, sym: hda_interrupt, samples: 2}
      - {dso: stripped, mode: ., sym: "0x0000000000003020", samples: 4}
      - {dso: "[unknown]", mode: k, sym: "0x0000000000400010", samples: 8}
      - {dso: "[unknown]", mode: ., sym: "0xffffffff81001008", samples: 16}
      - {dso: "[unknown]", mode: H, sym: "0x0000000000400020", samples: 32}
      - {dso: "[JIT] tid 5000000", sym: "0x0000000000600040", samples: 64, overhead: 50.39%}
  - name: resolved-only
    run: report -n -s sym -U
    rows: 2
    facts:
      - {sym: schedule, samples: 1}
      - {sym: hda_interrupt, samples: 2}
