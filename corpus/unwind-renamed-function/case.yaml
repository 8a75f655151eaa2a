format: 1
guards: A function is not inlined just because its debug information gives it another name than its symbol.
origin: Written, from scenario.yaml. The ELF file is one that hunt generated, as files.yaml describes it.
defects: {renamed-functions: "shows a function as inlined if its debug information names it otherwise than its symbol"}
queries:
  - name: frames
    perf: script -F ip,sym --inline
    needs: [dwarf]
    lines: [parse]
    absent: [outer]
    known: {renamed-functions: [6.1, 6.12]}
