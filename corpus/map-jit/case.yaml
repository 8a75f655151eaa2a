format: 1
guards: Anonymous code is named by the JIT map of the process that mapped it.
origin: Written, from scenario.yaml and typed JIT maps.
queries:
  - name: rows
    run: report -n --show-total-period -s dso,sym
    rows: 5
    facts:
      - {dso: "[JIT] tid 5000000", sym: Interpreter, samples: 2, period: 206}
      - {dso: "[JIT] tid 5000000", sym: "LazyCompile:*render /srv/app.js:12", samples: 1, period: 102}
      - {dso: "[JIT] tid 5000000", sym: "0x00007f0000000060", samples: 1, period: 103}
      - {dso: "[JIT] tid 5000000", sym: "Lstore/Table;::find", samples: 1, period: 104}
      - {dso: "[JIT] tid 5000100", sym: other_process, samples: 1, period: 106}
