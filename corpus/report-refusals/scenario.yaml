# A capture with nothing but addresses, threads and times.
format: 1
objects:
  - {name: app, symbols: [main]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {ip: main}
