# 1000 local HITMs and one remote. The line with a single local HITM has exactly 0.1% of the local ones,
# and just under 0.1% of all.
format: 1
events:
  - {name: memory, sample_type: [ip, tid, time, addr, cpu, data_src]}
objects:
  - {name: app, symbols: [load]}
  - {name: heap, kind: data, start: 0x7f0000000000, size: 0x1000}
threads:
  - {tid: 5000000, comm: app}
records:
  - {repeat: 1, sample: {ip: load, addr: heap, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}}
  - {repeat: 2, sample: {ip: load, addr: heap+0x40, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}}
  - {repeat: 498, sample: {ip: load, addr: heap+0x80, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}}
  - {repeat: 499, sample: {ip: load, addr: heap+0xc0, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}}
  - {repeat: 1, sample: {ip: load, addr: heap+0xc0, data_src: {op: LOAD, lvl: CACHE1|HIT, snoop: HITM}}}
