format: 1
file: {compression: compressed2, chunk_size: 100}
events:
  - {name: cycles, period: 1000}
objects:
  - {name: app, symbols: [main, work]}
  - {kind: kernel, symbols: [schedule]}
threads:
  - {tid: 100, comm: app}
  - {tid: 101, pid: 100, comm: worker}
records:
  - {sample: {tid: 100, cpu: 0, ip: main+8, weight: 30, ins_lat: 2}, repeat: 5}
  - {sample: {tid: 101, cpu: 1, ip: work+4, weight: 70, ins_lat: 3}, repeat: 3}
  - finished_round
  - comm: {tid: 101, cpu: 1, name: renamed}
  - {sample: {tid: 101, cpu: 0, ip: schedule, weight: 9, ins_lat: 4}, repeat: 2}
