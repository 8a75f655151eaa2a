# The periods add up to 1000. The largest single row is under the smaller command, and the two commands
# rank their objects in opposite orders.
format: 1
objects:
  - {name: app, symbols: [main, parse, emit]}
  - {name: libc.so.6, path: /usr/lib/libc.so.6, symbols: [memcpy, strlen]}
  - {kind: kernel, symbols: [schedule, idle]}
threads:
  - {tid: 100, comm: server}
  - {tid: 101, pid: 100, comm: server}
  - {tid: 200, comm: client}
records:
  - shuffle: 1
    records:
      - {repeat: 1, sample: {period: 150, tid: 100, stack: [parse, main+8]}}
      - {repeat: 2, sample: {period: 45, tid: 101, stack: [parse, main+8]}}
      - {repeat: 4, sample: {period: 25, tid: 100, stack: [emit, main+16]}}
      - {repeat: 3, sample: {period: 40, tid: 101, stack: [memcpy, emit+8, main+16]}}
      - {repeat: 5, sample: {period: 16, tid: 100, stack: [strlen, parse+8, main+8]}}
      - {repeat: 1, sample: {period: 60, tid: 101, stack: [schedule, main+24]}}
      - {repeat: 2, sample: {period: 150, tid: 200, stack: [memcpy, parse+16, main+8]}}
      - {repeat: 7, sample: {period: 10, tid: 200, stack: [emit, main+16]}}
      - {repeat: 3, sample: {period: 10, tid: 200, stack: [parse, main+8]}}
