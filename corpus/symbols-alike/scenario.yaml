format: 1
objects:
  - {name: first, path: /one/lib.so, symbols: [add, left]}
  - {name: second, path: /two/lib.so, symbols: [face, right]}
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: left, period: 1}
  - sample: {ip: right, period: 2}
  - sample: {ip: face, period: 4}
