format: 1
events:
  - {name: cycles, label: a, ids: [1], read_format: [id, group], flags: [inherit]}
  - {name: instructions, leader: a, ids: [2], read_format: [id, group]}
objects: [{name: app, path: /scenario/app, symbols: [main, work]}]
threads: [{tid: 5000001, comm: app}, {tid: 5000002, pid: 5000001, comm: worker}]
records:
  - sample: {tid: 5000001, ip: main, read: [10, 100]}
  - sample: {tid: 5000002, ip: main, read: [20, 300]}
  - sample: {tid: 5000001, ip: work, read: [5, 100]}
