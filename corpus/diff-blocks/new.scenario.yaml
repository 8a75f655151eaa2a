format: 1
base: scenario.yaml
records:
  - sample: {ip: work, branch_stack: [{from: work+0x20, to: main, cycles: 40}, {from: main+8, to: work+0x10, cycles: 1}]}
  - sample: {ip: work, branch_stack: [{from: work+0x20, to: main, cycles: 60}, {from: main+8, to: work+0x10, cycles: 1}]}
  - sample: {ip: work, branch_stack: [{from: work+0x50, to: main, cycles: 25}, {from: main+8, to: work+0x40, cycles: 1}]}
