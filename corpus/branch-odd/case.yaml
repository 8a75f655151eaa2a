format: 1
guards: >-
  Each end of a branch is looked up by itself, in the user's maps and the kernel's. An empty stack
  adds nothing, and an unused entry counts.
origin: Written, from scenario.yaml.
defects:
  branch-type-field: prints no type of a branch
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
  # No sample has a stored chain, so the frames are the branches alone.
  - name: history
    run: report --branch-history -s sym
    facts:
      - {sym: do_syscall, path: "", overhead: 33.33%}
      - {sym: main, path: "", overhead: 33.33%}
      - {sym: loop, path: "", overhead: 33.33%}
  - name: entries
    perf: script -F brstack
    known: {branch-type-field: [5.10]}
    lines:
      - '0x500008/0xffffffff81001000/M/-/-/300/SYSCALL'
      - '0xffffffff81001108/0x50000a/M/-/A/9/SYSRET'
