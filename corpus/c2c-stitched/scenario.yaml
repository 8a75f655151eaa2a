# An LBR of three entries. The second load is one call deeper, and has lost the call that main made.
format: 1
machine:
  nodes: [{cpus: 0-1, blocks: "0-7"}]
events:
  - {name: memory, branch_sample_type: [user, call_stack, hw_index]}
features:
  CPU_PMU_CAPS: [u32: 1, string: branches, string: "3"]
objects:
  - {name: app, build_id: 0505050505050505050505050505050505050505, symbols: [main, serve, lookup, lock, spin]}
  - {name: heap, kind: data, start: 0x7f0000000000, size: 0x1000}
threads:
  - {tid: 5000000, comm: app}
records:
  - sample: {cpu: 0, stack: [lock], addr: heap, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}, hw_index: 2,
             branch_stack: [{from: lookup+8, to: lock}, {from: serve+8, to: lookup}, {from: main+8, to: serve}]}
  - sample: {cpu: 0, stack: [spin], addr: heap+8, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}, hw_index: 0,
             branch_stack: [{from: lock+8, to: spin}, {from: lookup+8, to: lock}, {from: serve+8, to: lookup}]}
