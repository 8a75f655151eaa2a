# Pairs of accesses at one address or file offset. Only the pairs in one shared file, and in one process,
# are on one line. Each access has a power of two of HITMs, so a line's count names its accesses.
format: 1
events: [memory]
objects:
  - {name: app, build_id: 0606060606060606060606060606060606060606, symbols: [{name: _ZN5Queue4loadEv, label: load}]}
  - {name: heap, kind: data, start: 0x7e0000000000, size: 0x1000}
  - {name: here, kind: data, path: /dev/shm/a, start: 0x7f0000000000, size: 0x1000, shared: true, minor: 5, inode: 77}
  - {name: there, kind: data, path: /dev/shm/a, start: 0x7f0000100000, size: 0x1000, shared: true, minor: 5, inode: 77}
  - {name: inode, kind: data, path: /dev/shm/b, start: 0x7f0000200000, size: 0x1000, shared: true, minor: 5, inode: 78}
  - {name: minor, kind: data, path: /mnt/c, start: 0x7f0000300000, size: 0x1000, shared: true, minor: 6, inode: 77}
  - {name: major, kind: data, path: /mnt/d, start: 0x7f0000400000, size: 0x1000, shared: true, major: 8, minor: 5, inode: 77}
threads:
  - {tid: 5000000, comm: first, maps: [app, heap, here, inode, minor, major]}
  - {tid: 5000001, pid: 5000000, comm: thread}
  - {tid: 5000010, comm: second, maps: [app, heap, there]}
records:
  - {repeat: 1, sample: {tid: 5000000, ip: load, addr: heap, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}}
  - {repeat: 2, sample: {tid: 5000001, ip: load, addr: heap, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}}
  - {repeat: 4, sample: {tid: 5000010, ip: load, addr: heap, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}}
  - {repeat: 8, sample: {tid: 5000000, ip: load, addr: here, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}}
  - {repeat: 16, sample: {tid: 5000010, ip: load, addr: there, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}}
  - {repeat: 32, sample: {tid: 5000000, ip: load, addr: inode, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}}
  - {repeat: 64, sample: {tid: 5000000, ip: load, addr: minor, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}}
  - {repeat: 128, sample: {tid: 5000000, ip: load, addr: major, data_src: {op: LOAD, lvl: CACHE1|HIT, snoop: HITM}}}
