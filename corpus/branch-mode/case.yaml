format: 1
guards: >-
  In branch mode each branch counts once, whatever the sample's period. Cycles are a key and not a
  sum, and the statistics put each branch in its classes.
origin: Written, from scenario.yaml.
queries:
  - name: default-keys
    run: report -n
    rows: 5
    facts:
      - {symbol_from: loop, symbol_to: loop, cycles: 3, samples: 16, overhead: 40%}
      - {symbol_from: sqrt, symbol_to: loop, cycles: 20, samples: 8, dso_from: libm.so.6}
      - {symbol_from: loop, symbol_to: sqrt, cycles: 3, samples: 8, dso_from: app}
      - {symbol_from: main, symbol_to: main, cycles: 7, samples: 6, overhead: 15%}
      - {symbol_from: main, symbol_to: far, cycles: 0, samples: 2, overhead: 5%}
    summary:
      period: 40
      branches_cond_fwd: 6
      branches_cond_bwd: 16
      branches_cross_4k: 2
      branches_cross_2m: 16
      branches_cond: 22
      branches_uncond: 2
      branches_call: 8
      branches_ret: 8
  - name: objects
    run: report -b -n -s dso_from,dso_to
    rows: 3
    facts:
      - {dso_from: app, dso_to: app, samples: 24, overhead: 60%}
      - {dso_from: app, dso_to: libm.so.6, samples: 8}
      - {dso_from: libm.so.6, dso_to: app, samples: 8}
  - name: flags
    run: report -b -n -s mispredict,in_tx,abort
    rows: 3
    facts:
      - {mispredict: N, in_tx: ., abort: ., samples: 32}
      - {mispredict: Y, in_tx: T, abort: ., samples: 6}
      - {mispredict: Y, in_tx: T, abort: A, samples: 2}
  - name: samples
    run: report --no-branch-stack -n -s sym
    rows: 2
    facts:
      - {sym: loop, samples: 8, period: 40000}
      - {sym: far, samples: 2, period: 10000}
