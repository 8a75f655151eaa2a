format: 1
guards: Each branch has its own word of counters, and the PMU's capabilities say how that is divided.
origin: Written, from scenario.yaml.
defects:
  counters-unknown: does not know branch counters
queries:
  - name: counters
    run: report -n --no-group -s symbol_from,counters
    rows: 4
    facts:
      - {symbol_from: loop, counters: 0x7, samples: 2}
      - {symbol_from: main, counters: 0x8, samples: 2}
      - {symbol_from: loop, counters: 0x1, samples: 1}
      - {symbol_from: loop, counters: 0x0, samples: 1}
  - name: words
    perf: report -D --no-branch-stack
    known: {counters-unknown: [5.10, 6.1]}
    lines:
      - "branch stack counters: nr:2 (counter width: 2 max counter nr:4)"
      - "0: 0000000000000007"
      - "1: 0000000000000008"
      - "0: 0000000000000001"
      - "1: 0000000000000000"
