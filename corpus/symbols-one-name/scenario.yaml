format: 1
objects:
  - {name: app, path: /scenario/app, symbols: [main, work]}
  - {name: plugin, path: /scenario/plugin, symbols: [start, stop, work]}
threads:
  - {tid: 5000001, comm: first}
  - {tid: 5000002, pid: 5000001, comm: second}
  - {tid: 5000003, pid: 5000001, comm: third}
records:
  - sample: {tid: 5000001, stack: ["app:work", main], branch_stack: []}
  - sample: {tid: 5000002, stack: ["plugin:work", start], branch_stack: []}
  - sample: {tid: 5000003, stack: ["app:work"], branch_stack: []}
