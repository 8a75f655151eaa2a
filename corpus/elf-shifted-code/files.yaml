files:
  - {path: scenario/real, pie: true, gap: 0x1000, symtab: [{name: main, at: 0x1100, size: 16}]}
