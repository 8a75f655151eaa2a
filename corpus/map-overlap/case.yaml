format: 1
guards: >-
  A new map wins over what it overlaps, the piece to its right keeps its true file offsets, and an
  exec clears nothing.
origin: Written, from scenario.yaml.
queries:
  - name: by-symbol
    run: report -n -s comm,dso,sym
    rows: 8
    facts:
      - {comm: loader, dso: wide, sym: middle, samples: 1}
      - {comm: loader, dso: wide, sym: left, samples: 2}
      - {comm: loader, dso: patch, sym: patched, samples: 4}
      - {comm: loader, dso: wide, sym: right, samples: 8}
      - {comm: loader, dso: "[unknown]", sym: "0x0000000000403000", samples: 16}
      - {comm: tool, dso: tool, sym: start, samples: 32}
      - {comm: tool, dso: wide, sym: right, samples: 64}
      - {comm: tool, dso: "[heap]", sym: "0x0000000000401010", samples: 128}
