format: 1
events: [{name: cycles, branch_sample_type: [any]}]
objects:
  - {name: app, start: 0x401000, stub: false, symbols: [{name: main, size: 12}]}
threads: [{tid: 100, comm: app}]
records:
  - sample:
      period: 701
      ip: main+1
      branch_stack:
        - {from: main+10, to: main, mispred: 1, cycles: 4}
        - {from: main+6, to: main+9, predicted: 1, cycles: 3}
  - sample: {period: 702, ip: main+9, branch_stack: []}
