format: 1
file: {pipe: true}
events: [cpu-clock, {name: page-faults, leader: cpu-clock}, cycles]
objects: [{name: app, symbols: [main, work]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: main, period: 1}
  - sample: {event: page-faults, ip: work, period: 2}
  - sample: {event: cycles, ip: work, period: 4}
