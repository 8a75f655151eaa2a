format: 1
events:
  - {name: cycles, label: a, branch_sample_type: [any]}
  - {name: instructions, label: b, branch_sample_type: [any]}
  - {name: branches, label: c, branch_sample_type: [any]}
objects: [{name: app, path: /scenario/app, symbols: [main, work]}]
threads: [{tid: 5000001, comm: app}]
records:
  - namespaces: {tid: 5000040}
  - sample: {event: a, ip: main, weight: 7, data_src: {op: LOAD, lvl: [L1, HIT]}, branch_stack: [{from: main+8, to: work}]}
  - sample: {event: b, ip: work+8, cpu: 1, period: 3, weight: 9, data_src: {op: LOAD, lvl: [L2, HIT]}, branch_stack: []}
  - sample: {event: c, ip: main, period: 0, weight: 1, data_src: {op: LOAD, lvl: [L3, HIT]}, branch_stack: []}
  - sample: {event: b, ip: 0x900008, cpu: 0, period: 5, weight: 9, data_src: {op: LOAD, lvl: [L2, HIT]}, branch_stack: []}
