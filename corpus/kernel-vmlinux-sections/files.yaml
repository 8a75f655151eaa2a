files:
  - {path: vmlinux, base: 0xffffffff80ffef00, symtab: [{name: _text, at: 0x1100, type: label}, {name: plain, at: 0x1110, size: 16}, {name: hot, at: 0x4000, size: 16}]}
