format: 1
guards: The first entry of a RISC-V PLT follows a header of 32 bytes.
origin: Found by hunt. files.yaml describes the ELF file.
defects: {riscv-plt: "takes the header of a RISC-V PLT for 16 bytes, and so names each entry after the next"}
queries:
  - name: rows
    run: report -n -s sym
    facts: [{sym: get()@plt, samples: 1}]
    known: {riscv-plt: [5.10, 6.1, 6.12]}
