format: 1
file: {pipe: true}
machine: {arch: aarch64, nodes: [{cpus: 0-1}]}
events: [cycles, instructions]
objects: [{name: app, symbols: [main, work]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {period: 1, cpu: 0, stack: [work+8, main+8], addr: 0x1000, data_src: {op: LOAD, lvl: L1|HIT}, weight: 5, p_stage_cyc: 1}
  - sample: {period: 2, cpu: 1, stack: [main+8], addr: 0x1000, data_src: {op: LOAD, lvl: L1|HIT}, weight: 5, p_stage_cyc: 2}
  - sample: {event: instructions, period: 4, cpu: 1, stack: [main+8], addr: 0x1000, data_src: {op: LOAD, lvl: L1|HIT}, weight: 5, p_stage_cyc: 2}
