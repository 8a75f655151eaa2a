format: 1
guards: A later map wins piece by piece, and the piece after it keeps its place in the file.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s dso,sym
    rows: 6
    facts:
      - {dso: app, sym: middle, samples: 1}
      - {dso: app, sym: head, samples: 2}
      - {dso: "[JIT] tid 5000000", sym: "0x0000000000401008", samples: 3}
      - {dso: app, sym: tail, samples: 4}
      - {dso: "[JIT] tid 5000000", sym: "0x0000000000500008", samples: 5}
      - {dso: anon, sym: "0x0000000000501008", samples: 6}
