files:
  - {path: scenario/real, dynsym: [{name: main, at: 0x1100, size: 32}], lines: [{at: 0x1100, line: 9}, {at: 0x1120, line: 10}]}
