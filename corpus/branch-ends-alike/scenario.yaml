format: 1
objects:
  - {name: app, symbols: [main, work]}
  - {name: lib.so, symbols: [copy, fill]}
  - {kind: kernel, symbols: [entry, last]}
threads: [{tid: 5000001, comm: app}]
records:
  - {sample: {ip: main, branch_stack: [{from: main+8, to: work, mispred: 1}]}, repeat: 4}
  - {sample: {ip: main, branch_stack: [{from: copy+8, to: fill}]}, repeat: 2}
  - sample: {ip: main, branch_stack: [{from: entry+8, to: work, predicted: 1}]}
