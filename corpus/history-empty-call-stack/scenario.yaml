format: 1
events:
  - {name: cycles, branch_sample_type: [user, call_stack]}
objects:
  - {name: app, symbols: [main, work, parse, {name: tiny, size: 16}, emit]}
threads:
  - {tid: 5000003, pid: 5000001, comm: app}
records:
  - {sample: {period: 1000, stack: [], branch_stack: []}}
  - {sample: {period: 1000, stack: [parse+8], branch_stack: []}}
