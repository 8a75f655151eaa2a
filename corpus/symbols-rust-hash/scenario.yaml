format: 1
objects: [{name: app, symbols: [_ZN4core3fmt5write17h0123456789abcdefE]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: app}
