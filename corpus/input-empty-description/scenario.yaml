format: 1
features: {CPUDESC: ""}
objects: [{name: app, symbols: [main, work]}]
threads: [{tid: 5000001, comm: app}]
records:
  - sample: {ip: main}
