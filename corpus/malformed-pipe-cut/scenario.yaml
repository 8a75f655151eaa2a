format: 1
file: {pipe: true, cut: 8}
objects:
  - {name: app, symbols: [main, work]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: main}, repeat: 2}
  # The last of the samples after this loses its time.
  - finished_round
  - {sample: {ip: work}, repeat: 3}
