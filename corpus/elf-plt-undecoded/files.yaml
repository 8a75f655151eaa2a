files:
  - {path: scenario/real, big_endian: true, symtab: [{name: main, at: 0x1100, size: 16}], imports: [puts, exit]}
