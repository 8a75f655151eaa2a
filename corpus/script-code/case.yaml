format: 1
guards: perf script finds a sample's source line, and the instructions between its branches.
origin: Written, from scenario.yaml. The ELF file is built by `make -C sources`.
queries:
  - name: source-lines
    perf: script -F period,ip,srcline
    lines:
      - 701 401001
      - app.s:6
      - 702 401009
      - app.s:9
  - name: instructions
    perf: script -F period,ip,brstackinsn
    lines:
      - "0000000000401006 insn: eb 01"
      - "0000000000401009 insn: f9"
      - "000000000040100a insn: eb f4"
      - "0000000000401000 insn: f8"
      - "0000000000401001 insn: b8 07 00 00 00"
