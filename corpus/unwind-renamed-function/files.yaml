files:
  - {path: scenario/app, pie: true, symtab: [{name: parse, at: 0x1140, size: 32}], lines: [{at: 0x1100, line: 1}], inlines: [], frames: 1400000000000000017a5200017810011b0c071090010000140000001c000000e0ecffff60000000000000000000000000000000, frame_index: 011b033bfcfdffff0100000000ebffff18feffff}
