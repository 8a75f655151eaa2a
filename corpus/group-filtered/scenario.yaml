format: 1
events: [{name: cycles, label: a}, {name: instructions, label: b, leader: a}]
objects: [{name: app, path: /scenario/app, symbols: [main, work]}]
threads: [{tid: 5000001, comm: app}, {tid: 5000002, comm: other}]
records:
  - sample: {event: a, tid: 5000002, ip: work}
  - sample: {event: b, tid: 5000002, ip: work}
  - sample: {event: a, tid: 5000001, ip: main}
