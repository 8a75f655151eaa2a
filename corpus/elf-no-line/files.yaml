files:
  - {path: scenario/real, build_id: 7, gap: 0x200000, pie: true, symtab: [{name: f7, at: 0x2000, size: 32, binding: weak}], lines: [{at: 0x1100, line: 7}], inlines: []}
