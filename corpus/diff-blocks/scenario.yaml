# The cycles of a block are those of the branch that ends it.
#   block             this     new.data
#   work+0x10..0x20   10, 20   40, 60
#   work+0x40..0x50   30       25
format: 1
events: [{name: cycles, branch_sample_type: [any]}]
objects: [{name: app, symbols: [main, work]}]
threads: [{tid: 100, comm: app}]
records:
  - sample: {ip: work, branch_stack: [{from: work+0x20, to: main, cycles: 10}, {from: main+8, to: work+0x10, cycles: 1}]}
  - sample: {ip: work, branch_stack: [{from: work+0x20, to: main, cycles: 20}, {from: main+8, to: work+0x10, cycles: 1}]}
  - sample: {ip: work, branch_stack: [{from: work+0x50, to: main, cycles: 30}, {from: main+8, to: work+0x40, cycles: 1}]}
