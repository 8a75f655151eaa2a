# One shared line with stores of every kind, each at its own offset.
format: 1
events: [memory]
objects:
  - {name: app, symbols: [reader, writer]}
  - {name: heap, kind: data, start: 0x7f0000000000, size: 0x1000}
threads:
  - {tid: 5000000, comm: app}
records:
  - {sample: {ip: reader, addr: heap, cpu: 0, weight: 100, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}, repeat: 10}
  - {sample: {ip: writer, addr: heap+8, cpu: 1, data_src: {op: STORE, lvl: L1|HIT}}, repeat: 1}
  - {sample: {ip: writer, addr: heap+16, cpu: 1, data_src: {op: STORE, lvl: L1|MISS}}, repeat: 2}
  - {sample: {ip: writer, addr: heap+24, cpu: 1, data_src: {op: STORE, lvl: NA}}, repeat: 4}
  - {sample: {ip: writer, addr: heap+32, cpu: 1, data_src: {op: STORE, lvl_num: ANY_CACHE}}, repeat: 8}
  - {sample: {ip: writer, addr: heap+40, cpu: 1, data_src: {op: STORE, lvl: NA, lvl_num: ANY_CACHE}}, repeat: 16}
  - {sample: {ip: writer, addr: heap+48, cpu: 1, data_src: {op: STORE, lvl: L2|HIT}}, repeat: 32}
  - {sample: {ip: writer, addr: 0, cpu: 1, data_src: {op: STORE, lvl_num: ANY_CACHE}}, repeat: 64}
