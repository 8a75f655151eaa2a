format: 1
events:
  - {name: cycles, label: a, ids: [1]}
  - {name: instructions, label: b, ids: [2]}
objects: [{name: app, path: /scenario/app, symbols: [main, work, parse]}]
threads: [{tid: 5000001, comm: app}]
records:
  - event_update: {kind: 2, event_id: 2, data: [text: renamed]}
  - sample: {event: a, ip: main, cpu: 1}
  - sample: {event: b, ip: work}
  - sample: {event: a, ip: parse, cpu: 2}
