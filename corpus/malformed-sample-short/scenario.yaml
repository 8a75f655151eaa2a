format: 1
objects:
  - {name: app, symbols: [main, work]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: main}, repeat: 2}
  # It lacks its time.
  - sample: {ip: main, shorten: 8}
  - {sample: {ip: work}, repeat: 3}
