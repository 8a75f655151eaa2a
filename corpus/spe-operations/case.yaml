format: 1
guards: >-
  Calls and returns are branches and no memory operations, every sample has a period, and `instructions` has the data address.
origin: Written, from scenario.yaml.
defects:
  bare-itrace: makes no `instructions` of SPE trace in `script` if `--itrace` has no value, though it does without the option
  no-spe-flags: gives SPE samples no flags
  early-spe: loses each SPE stream's first record, ignores times and threads, and has no `memory` event
queries:
  - name: memory
    run: report --itrace=i1iM -n -s sym
    known: {early-spe: [5.10]}
    facts:
      - {event: memory, sym: get, samples: 1}
      - {event: memory, sym: step, samples: 5}
    absent: [{event: memory, sym: put}]
  - name: period
    run: report --itrace=f --show-total-period -s sym
    known: {early-spe: [5.10]}
    facts: [{event: l1d-access, sym: get, period: 1, overhead: 100}]
  - name: every-fifth
    run: report --itrace=i5ib -n --show-total-period -s local_weight
    known: {early-spe: [5.10]}
    rows: 5
    facts:
      - {event: branch, local_weight: 2, samples: 1, period: 5}
      - {event: branch, local_weight: 4, samples: 1, period: 5}
      - {event: instructions, local_weight: 5, samples: 1, period: 5}
  - name: addresses
    run: report --itrace=i1i --mem-mode -n -s local_weight,dso_daddr
    known: {early-spe: [5.10]}
    facts:
      - {local_weight: 1, dso_daddr: anon}
      - {local_weight: 2, dso_daddr: "[unknown]"}
  - name: stacks
    run: report --itrace=i1il -n -s symbol_from,symbol_to,mispredict,cycles
    known: {early-spe: [5.10]}
    rows: 3
    facts:
      - {symbol_from: get, symbol_to: put, mispredict: "Y", cycles: 2, samples: 4}
      - {symbol_from: put, symbol_to: step, mispredict: "N", cycles: 3, samples: 3}
      - {symbol_from: step, symbol_to: put, mispredict: "N", cycles: 4, samples: 2}
  - name: vectors
    run: report --itrace=i1i -n -s simd
    rows: 2
    facts: [{simd: "[p] SVE", samples: 5}, {simd: "", samples: 10}]
  - name: period-in-time
    run: report --itrace=i100us
    error: needs a period in instructions
  - name: flags
    perf: script --itrace=i1i -F flags,ip
    known: {no-spe-flags: [5.10, 6.1, 6.12]}
    lines: [jcc/miss/ 400004, call 400100, return 400200]
  - name: bare-itrace
    run: script --itrace -F event,ip
    known: {bare-itrace: [6.12, 7.3]}
    facts: [{sample: 1}]
