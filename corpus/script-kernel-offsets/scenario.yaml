# The kernel's map starts at a low address, as old recorders had it, and so covers the program too.
format: 1
events: [{name: cycles, branch_sample_type: [any]}]
objects:
  - {name: blob, size: 0x1000, offset: 0x7000, start: 0x7f0000200000}
  - {kind: kernel, start: 0x1000000, size: 0xffffffff9f000000}
  - {kind: module, name: snd, size: 0x1000}
  - {kind: jit, name: code, start: 0x7f0000100000, size: 0x1000}
threads:
  - {tid: 5000100, comm: app}
records:
  - sample: {period: 1, ip: 0xffffffff81001004, branch_stack: [{from: 0xffffffff81001002, to: snd+1, predicted: 1}]}
  - sample: {period: 2, ip: snd+4, branch_stack: [{from: blob+2, to: snd+3, predicted: 1}]}
  - sample: {period: 3, ip: code+4, branch_stack: [{from: blob+2, to: code+1, predicted: 1}]}
