format: 1
objects:
  - {name: app, symbols: [main]}
threads:
  - {tid: 100, comm: first}
records:
  - {sample: {time: 9000, ip: main}, repeat: 4}
  - comm: {time: 8000, name: third}
  - {sample: {time: 1000, ip: main}, repeat: 1}
  - {sample: {time: 5000, ip: main}, repeat: 2}
  - comm: {time: 4000, name: second}
