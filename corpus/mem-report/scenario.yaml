# The weights add up to 1000, and rank the samples otherwise than their count does.
# The raw dump ignores --symfs, so the paths are ones that no host has.
format: 1
machine: {cpus: 2}
events: [{name: "cpu/mem-loads/P", label: loads}]
objects:
  - {name: app, path: /scenario/app, symbols: [main, work]}
  - {name: table, kind: data, path: /scenario/table.so,
     symbols: [{name: keys, data: true}, {name: values, data: true}]}
threads:
  - {tid: 100, comm: app}
  - {tid: 101, pid: 100, comm: worker}
records:
  - sample: {ip: main, addr: keys+8, phys_addr: 0x7008, weight: 50, data_page_size: 4096,
             data_src: {op: LOAD, lvl: L1|HIT, snoop: NONE, tlb: L1|HIT}}
    repeat: 3
  - sample: {tid: 101, cpu: 1, ip: work+4, addr: values+0x10, phys_addr: 0x200110, weight: 600,
             data_page_size: 0x200000,
             data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM, tlb: L2|MISS, lock: LOCKED}}
  - sample: {ip: 0x1234, addr: 0x9000, phys_addr: 0x9f000, weight: 250, data_page_size: 4096,
             data_src: {op: LOAD, lvl: RAM|HIT, snoop: MISS, tlb: L2|HIT, blk: ADDR}}
