files:
  - {path: scenario/real, build_id: 7, gap: 0x1000, pie: true, machine: 243, symtab: [{name: longer_name3, at: 0x1100, size: 0, binding: global, type: ifunc}], imports: [_Z3getv, exit], debug_link: real.debug}
