format: 1
objects:
  - {name: app, symbols: [main]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {ip: main, weight: 11, regs_user: {abi: 0}, stack_user: {}, branch_stack: []}
  - sample: {ip: main, weight: 22, regs_user: {values: [1, 2, 3]}, stack_user: {data: [4, 5], used: 8}}
  - sample: {ip: main, weight: 33, branch_stack: [{from: main, to: main+8}], regs_intr: {abi: 0}}
