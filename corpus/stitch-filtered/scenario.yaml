format: 1
events:
  - {name: cycles, branch_sample_type: [user, call_stack, hw_index]}
objects:
  - {name: app, symbols: [main, work, parse, {name: tiny, size: 16}, emit]}
  - {name: libc.so.6, path: /usr/lib/libc.so.6, start: 0x7f00003ff000, offset: 0x8000, symbols: [malloc, memcpy, sleep]}
threads:
  - {tid: 5000001, comm: app}
features: {CPU_PMU_CAPS: [{u32: 1}, {string: branches}, {string: 4}]}
records:
  - {sample: {stack: [], hw_index: 3, branch_stack: [{from: emit+8}, {from: parse+8}, {from: "app:work+8"}]}}
  - {sample: {stack: ["app:work+8"], hw_index: 1, branch_stack: [{from: memcpy+8}, {from: malloc+8}, {from: emit+8}, {from: parse+8}]}}
