format: 1
guards: An ATTR record that is too short for an attr crashes no reader.
origin: Found by hunt.
defects: {short-attr-crash: crashes at an ATTR record that is too short for an attr}
queries:
  - name: rows
    run: report -n -s sym
    known: {short-attr-crash: [5.10, 6.1, 6.12]}
    rows: 0
