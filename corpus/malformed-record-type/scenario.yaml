format: 1
objects:
  - {name: app, symbols: [main, work]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: main}, repeat: 2}
  # Type 60.
  - raw: {type: 60, data: [0, 0, 0]}
  - {sample: {ip: work}, repeat: 3}
