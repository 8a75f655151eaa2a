format: 1
guards: Of a function and a label at one address, the function names the code.
origin: Found by hunt. files.yaml describes the ELF files.
defects: {label-aliases: may name code after a label though a function starts at the same address}
queries:
  - name: rows
    run: report -n -s sym --no-children -g none
    facts: [{sym: sys_read, samples: 1}]
    known: {label-aliases: [5.10, 6.1, 6.12]}
