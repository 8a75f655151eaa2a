files:
  - {path: scenario/real, build_id: 7, gap: 0x200000, symtab: [], dynsym: [{name: go7, at: 0x1110, size: 64, binding: local}], imports: []}
  - {path: usr/lib/debug/.build-id/07/000000.debug, build_id: 7, gap: 0x200000, symtab: [{name: f1, at: 0x1130, size: 32, binding: global}]}
