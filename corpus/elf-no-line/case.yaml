format: 1
guards: An address without a symbol or a line is given by its object and offset.
origin: Found by hunt. files.yaml describes the ELF file.
defects: {unknown-line: "prints `??:0` for an address outside the code of a file that has lines"}
queries:
  - name: lines
    run: script -F ip,srcline
    rows: 1
    known: {unknown-line: [6.12]}
