files:
  - {path: scenario/real, build_id: 7, gap: 0x1000, pie: true, symtab: [], dynsym: [], debug_link: real.debug, lines: [], inlines: []}
  - {path: scenario/real.debug, build_id: 7, gap: 0x1000, pie: true, symtab: [{name: sys_read, at: 0x1140, size: 17, binding: global}, {name: camlList__map_565, at: 0x1140, size: 16, binding: global, type: label}]}
