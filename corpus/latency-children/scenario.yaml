# `serial` runs alone, `pair` beside one thread and `wide` beside three. Of 2000 units of CPU time they
# have 500, 600 and 900; of 1025 units of wall time, 500, 300 and 225.
format: 1
machine: {cpus: 4}
events:
  - {name: cpu-clock, flags: [context_switch]}
objects:
  - {name: app, symbols: [main, spawn, serial, pair, wide]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {period: 500, stack: [serial, main+8]}
  - switch: {tid: 101, pid: 100}
  - sample: {period: 600, stack: [pair, spawn+8, main+16]}
  - {switch: {tid: {cycle: 102..103}, pid: 100}, repeat: 2}
  - sample: {period: 900, stack: [wide, spawn+16, main+16]}
