format: 1
objects: [{kind: kernel, symbols: [spin, {name: table, data: true}]}]
records:
  - sample: {stack: [spin, table+0x18]}
  - sample: {stack: [spin, table+0x20]}
