files:
  - {path: scenario/real, build_id: 7, gap: 0x1000, machine: 243, symtab: [{name: "$x", at: 0x1140, size: 64, binding: global}]}
