# Two paths lead to one contended load, and a third to a store beside it.
format: 1
machine:
  nodes: [{cpus: 0-1, blocks: "0-7"}]
events: [memory]
objects:
  - {name: app, build_id: 0303030303030303030303030303030303030303, symbols: [main, reader, writer, lock, bump]}
  - {name: heap, kind: data, start: 0x7f0000000000, size: 0x1000}
threads:
  - {tid: 5000000, comm: app}
records:
  - repeat: 6
    sample: {cpu: 0, stack: [lock+4, reader+8, main+8], addr: heap, weight: 90, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}
  - repeat: 3
    sample: {cpu: 1, stack: [lock+4, writer+8, main+16], addr: heap, weight: 90, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}
  - repeat: 1
    sample: {cpu: 1, stack: [bump+4, writer+16, main+16], addr: heap+8, data_src: {op: STORE, lvl: L1|HIT}}
