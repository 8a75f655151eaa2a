format: 1
events:
  - {name: cpu-clock, flags: {sample_id_all: 0}}
objects:
  - {name: app, symbols: [main]}
threads:
  - {tid: 100, comm: first}
records:
  - {sample: {time: 9000, ip: main}, repeat: 4}
  - comm: {name: second}
  - {sample: {time: 1000, ip: main}, repeat: 1}
