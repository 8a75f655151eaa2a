format: 1
machine: {cpus: 2}
events: [{name: cycles, flags: [context_switch]}]
objects: [{name: app, symbols: [serial, parallel]}]
threads: [{tid: 100, comm: app}, {tid: 101, pid: 100, comm: worker}]
records:
  - sample: {tid: 100, ip: serial, period: 400}
  - switch: {tid: 101}
  - sample: {tid: 101, ip: parallel, period: 600}
