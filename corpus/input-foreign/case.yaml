format: 1
guards: A binary with another build id names nothing, and a kernel without kallsyms stays unnamed.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s dso,sym
    rows: 3
    facts:
      - {dso: same, sym: main, samples: 1}
      - {dso: rebuilt, sym: "0x0000000000001008", samples: 2}
      - {dso: "[kernel.kallsyms]", sym: "0xffffffff81200000", samples: 3}
