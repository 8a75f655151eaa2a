format: 1
objects:
  - {name: app, symbols: [main, work]}
threads:
  - {tid: 100, comm: app}
records:
  - {sample: {ip: main}, repeat: 2}
  # A sample's header with a size of 0.
  - raw: "0900000002000000"
  - {sample: {ip: work}, repeat: 3}
