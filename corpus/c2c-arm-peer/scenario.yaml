# False sharing between two processes on two chips, with the data sources that perf derives from
# Arm SPE: peer snoops in place of HITMs, and stores without a level. The processes map one file
# at different addresses. Each also has a private line, at the same address as the other's.
format: 1
machine:
  arch: aarch64
  nodes:
    - {cpus: 0-1, blocks: "0-7"}
    - {cpus: 2-3, blocks: "8-15"}
events: [memory]
objects:
  - {name: ring, symbols: [produce, consume]}
  - {name: here, kind: data, path: /dev/shm/ring, start: 0x7f0000000000, size: 0x1000, shared: true, minor: 5, inode: 77}
  - {name: there, kind: data, path: /dev/shm/ring, start: 0x7f0000100000, size: 0x1000, shared: true, minor: 5, inode: 77}
  - {name: heap, kind: data, start: 0x7e0000000000, size: 0x1000}
threads:
  - {tid: 5000000, comm: producer, maps: [ring, here, heap]}
  - {tid: 5000010, comm: consumer, maps: [ring, there, heap]}
records:
  - repeat: 60
    sample: {tid: 5000000, cpu: 0, ip: produce+4, addr: here+0x80, phys_addr: 0x40000080, weight: {cycle: [80, 85]},
             data_src: {op: LOAD, lvl: L2|HIT, lvl_num: L2, snoopx: PEER}}
  - repeat: 100
    sample: {tid: 5000000, cpu: 1, ip: produce+8, addr: here+0x80, phys_addr: 0x40000080,
             data_src: {op: STORE, lvl: NA, lvl_num: NA, snoop: NA}}
  - repeat: 30
    sample: {tid: 5000010, cpu: 2, ip: consume+4, addr: there+0x90, phys_addr: 0x40000090, weight: 450,
             data_src: {op: LOAD, lvl: CACHE1, lvl_num: ANY_CACHE, remote: 1, snoopx: PEER}}
  - repeat: 7
    sample: {tid: 5000000, cpu: 0, ip: produce+16, addr: heap, weight: 60,
             data_src: {op: LOAD, lvl: L3|HIT, lvl_num: L3, snoopx: PEER}}
  - repeat: 3
    sample: {tid: 5000010, cpu: 3, ip: consume+16, addr: heap, weight: 60,
             data_src: {op: LOAD, lvl: L3|HIT, lvl_num: L3, snoopx: PEER}}
