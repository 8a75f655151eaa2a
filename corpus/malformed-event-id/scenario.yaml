format: 1
events: [cycles, instructions]
objects:
  - {name: app, symbols: [main, work]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: main}, repeat: 2}
  # The events have the ids 1 and 2.
  - sample: {ip: main, identifier: 77}
  - {sample: {ip: work}, repeat: 3}
