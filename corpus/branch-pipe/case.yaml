format: 1
guards: Branch stacks are read from a pipe.
origin: Written, from scenario.yaml.
queries:
  - name: ends
    run: report -b -n -s +dso_to
    rows: 7
    facts:
      - {symbol_from: loop, symbol_to: loop, cycles: 1, samples: 4}
      - {dso_from: "[unknown]", dso_to: "[unknown]", samples: 3}
      - {symbol_from: do_syscall, mode_from: k, symbol_to: read, mode_to: ., dso_to: libc, cycles: 9, samples: 2}
      - {symbol_from: entry, mode_from: k, symbol_to: do_syscall, mode_to: k, cycles: 3, samples: 1}
      - {symbol_from: read, mode_from: ., symbol_to: entry, mode_to: k, cycles: 300, samples: 1}
      - {symbol_from: main, mode_from: ., symbol_to: read, mode_to: ., cycles: 258, samples: 1}
      - {symbol_from: main, dso_to: "[unknown]", samples: 1}
