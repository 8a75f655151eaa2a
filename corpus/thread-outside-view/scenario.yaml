format: 1
objects: [{name: app, path: /scenario/app, symbols: [main, work, spin]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {tid: 5000040, pid: 5000010, ip: 0x1000, time: 1000001000}
  - sample: {tid: 5000040, pid: 5000001, ip: 0x1000, time: 1000011000}
  - comm: {tid: 5000021, name: first, time: 1000012000}
  - sample: {tid: 5000021, ip: 0x1000, cpu: 1, time: 1000013000}
  - fork: {tid: 5000021, ptid: 5000001, time: 1000014000}
  - sample: {tid: 5000021, ip: main, cpu: 0, time: 1000015000}
  - sample: {tid: 5000021, ip: work, cpu: 2, time: 1000016000}
