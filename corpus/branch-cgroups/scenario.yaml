format: 1
objects: [{name: app, symbols: [main, work]}]
threads: [{tid: 5000001, comm: app}]
records:
  - cgroup: {cgroup: 2, path: /a}
  - sample: {ip: main, cgroup: 2, branch_stack: [{from: main+8, to: 0x1000}]}
