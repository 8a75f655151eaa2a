format: 1
guards: The last word of a stack dump can be a return address.
origin: Written, from scenario.yaml. The ELF file is one that hunt generated, as files.yaml describes it.
defects: {last-stack-word: "with libunwind, does not read the last word of a stack dump"}
queries:
  - name: frames
    perf: script -F ip --no-inline
    needs: [dwarf]
    lines: ["401128", "401107", "401147"]
    known: {last-stack-word: [5.10, 6.1, 6.12]}
