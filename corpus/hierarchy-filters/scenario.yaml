format: 1
events: [cycles, instructions]
objects: [{name: app, symbols: [main, work]}]
threads: [{tid: 5000001, comm: app}, {tid: 5000002, comm: other}]
records:
  - sample: {period: 1, stack: [work+8, main+8]}
  - sample: {period: 2, stack: [main+8]}
  - sample: {period: 4, tid: 5000002, stack: [main+8]}
  - sample: {event: instructions, period: 8, stack: [work+8, main+8]}
  - sample: {event: instructions, period: 16, stack: [main+8]}
