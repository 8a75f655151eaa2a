format: 1
file: {pipe: true}
features: {SAMPLE_TIME: [1000000000, 1000010000]}
events: [{name: cycles, label: a}, {name: instructions, label: b, leader: a}]
objects: [{name: app, path: /scenario/app, symbols: [main, work, parse]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {event: a, ip: main, time: 1000002000}
  - sample: {event: b, ip: work, time: 1000003000}
  - sample: {event: a, ip: parse, time: 1000009000}
