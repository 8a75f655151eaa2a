# Four lines, which each display ranks in another order:
#
#   line    lcl  rmt  tot  peer
#   0x000    10   50   60     5
#   0x040    50    3   53    15
#   0x080    35   40   75     0
#   0x100     5    7   12    30
#
# At offset 8 of line 0x080 two processes, three threads, two objects and three instructions meet.
format: 1
machine:
  nodes:
    - {cpus: 0-1, blocks: "0-7"}
    - {cpus: 2-4, blocks: "8-15"}
    - {cpus: 5-69, blocks: "16-23"}
events: [memory]
objects:
  - {name: app, build_id: 0101010101010101010101010101010101010101, symbols: [push, pop]}
  - name: libq.so
    path: /usr/lib/libq.so
    build_id: 0202020202020202020202020202020202020202
    symbols: [queue_take_the_lock_and_wait_for_its_owner]
  - {name: shm, kind: data, path: /dev/shm/queue, start: 0x7f0000000000, size: 0x1000, shared: true, minor: 5, inode: 77}
threads:
  - {tid: 5000000, comm: producer}
  - {tid: 5000001, pid: 5000000, comm: helper}
  - {tid: 5000010, comm: consumer}
records:
  - {repeat: 10, sample: {cpu: 0, ip: push, addr: shm, phys_addr: 0x1000, weight: 60, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}}
  - {repeat: 50, sample: {cpu: {cycle: [5, 69]}, ip: pop, addr: shm, phys_addr: 0x1000, weight: 200, data_src: {op: LOAD, lvl: CACHE1|HIT, snoop: HITM}}}
  - {repeat: 5, sample: {cpu: 1, ip: pop, addr: shm+32, phys_addr: 0x1020, weight: 80, data_src: {op: LOAD, lvl: L2|HIT, snoopx: PEER}}}

  - {repeat: 50, sample: {cpu: 2, ip: push, addr: shm+0x40, phys_addr: 0x40000040, weight: 61, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}}
  - {repeat: 3, sample: {cpu: 0, ip: push, addr: shm+0x7f, phys_addr: 0x8000007f, weight: 201, data_src: {op: LOAD, lvl: CACHE1|HIT, snoop: HITM}}}
  - {repeat: 15, sample: {cpu: 0, ip: pop, addr: shm+0x40, phys_addr: 0x40000040, weight: 401, data_src: {op: LOAD, lvl: CACHE1|HIT, snoopx: PEER}}}

  - repeat: 20
    sample: {tid: 5000000, cpu: {cycle: 0..1}, ip: push+4, addr: shm+0x88, phys_addr: 0x1088, weight: 50,
             data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}
  - repeat: 5
    sample: {tid: 5000001, cpu: 2, ip: push+4, addr: shm+0x88, phys_addr: 0x1088, weight: 100,
             data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}
  - repeat: 28
    sample: {tid: 5000010, cpu: {cycle: [2, 4]}, ip: queue_take_the_lock_and_wait_for_its_owner, addr: shm+0x88,
             phys_addr: 0x1088, weight: 300, data_src: {op: LOAD, lvl: CACHE1|HIT, snoop: HITM}}
  - repeat: 10
    sample: {tid: 5000010, cpu: 5, ip: pop+4, addr: shm+0x88, phys_addr: 0x1088, weight: 70,
             data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}
  - repeat: 12
    sample: {tid: 5000001, cpu: 3, ip: pop+4, addr: shm+0x88, phys_addr: 0x1088, weight: 250,
             data_src: {op: LOAD, lvl: CACHE1|HIT, snoop: HITM}}
  - {repeat: 6, sample: {tid: 5000000, cpu: 0, ip: push+4, addr: shm+0x88, phys_addr: 0x1088, data_src: {op: STORE, lvl: L1|HIT}}}
  - {repeat: 2, sample: {tid: 5000010, cpu: 4, ip: push+4, addr: shm+0x88, phys_addr: 0x1088, data_src: {op: STORE, lvl: L1|MISS}}}
  - {repeat: 3, sample: {tid: 5000010, cpu: 4, ip: pop+12, addr: shm+0x80, phys_addr: 0x1080, data_src: {op: STORE, lvl: L1|MISS}}}
  - {repeat: 2, sample: {tid: 5000010, cpu: 4, ip: pop+8, addr: shm+0x80, phys_addr: 0x1080, data_src: {op: STORE, lvl: L1|HIT}}}

  - {repeat: 5, sample: {cpu: 0, ip: push, addr: shm+0x100, weight: 63, data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}}
  - {repeat: 7, sample: {cpu: 3, ip: pop, addr: shm+0x100, weight: 203, data_src: {op: LOAD, lvl: CACHE1|HIT, snoop: HITM}}}
  - {repeat: 12, sample: {cpu: 1, ip: push, addr: shm+0x100, weight: 83, data_src: {op: LOAD, lvl: L2|HIT, snoopx: PEER}}}
  - {repeat: 18, sample: {cpu: 5, ip: pop, addr: shm+0x100, weight: 403, data_src: {op: LOAD, lvl: CACHE1|HIT, snoopx: PEER}}}
