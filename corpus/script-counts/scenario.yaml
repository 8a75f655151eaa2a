# A group read with :S, whose counts grow by 1000 and 2500, 3000 and 0, then 2000 and 1000.
format: 1
events: [cycles, {name: instructions, leader: cycles}, page-faults]
objects:
  - {name: app, symbols: [main, work]}
  - {name: table, kind: data, path: /usr/lib/table.so, symbols: [{name: counters, data: true}]}
threads: [{tid: 100, comm: app}]
records:
  - sample: {ip: main, read: [1000, 2500]}
  - sample: {ip: work, read: [4000, 2500]}
  - sample: {ip: main+1, read: [6000, 3500]}
  - sample: {event: page-faults, ip: work+2, addr: counters+16, period: 7}
