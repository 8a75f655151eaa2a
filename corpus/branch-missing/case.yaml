format: 1
guards: >-
  An event without branch stacks, beside one that has them, has no branches and keeps its samples.
origin: Written, from scenario.yaml.
queries:
  - name: branches
    run: report -b -n -s symbol_from,symbol_to
    rows: 2
    facts:
      - {event: cycles, symbol_from: loop, samples: 2}
      - {event: cycles, symbol_from: main, samples: 1}
  - name: samples
    run: report --no-branch-stack -n -s sym
    rows: 2
    facts:
      - {event: cycles, sym: loop, samples: 1}
      - {event: instructions, sym: main, samples: 2}
  - name: history
    run: report --branch-history -n -s sym
    facts:
      - {event: cycles, sym: loop, path: "", samples: 1}
      - {event: instructions, sym: main, path: "", samples: 2}
    absent:
      - {event: instructions, depth: 1}
