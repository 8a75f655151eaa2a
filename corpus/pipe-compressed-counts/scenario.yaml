format: 1
file: {pipe: true, compression: compressed}
objects: [{name: app, symbols: [main, work]}]
threads: [{tid: 5000001, comm: app}]
records:
  - {sample: {ip: main}, repeat: 2}
