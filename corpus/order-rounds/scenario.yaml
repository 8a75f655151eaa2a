# A sample's period is its place in time order.
format: 1
objects:
  - {name: app, symbols: [main]}
threads:
  - {tid: 100, comm: first}
records:
  - sample: {time: 3000, period: 3, ip: main}
  - sample: {time: 1000, period: 1, ip: main}
  - finished_round # releases nothing
  - sample: {time: 7000, period: 7, ip: main}
  - comm: {time: 2500, name: second}
  - sample: {time: 2000, period: 2, ip: main}
  - sample: {time: 5000, period: 5, ip: main}
  - finished_round # up to 3000
  - sample: {time: 4000, period: 4, ip: main}
  - comm: {time: 4500, name: third}
  - sample: {time: 9000, period: 9, ip: main}
  - finished_round # up to 7000
  # Too late: it gets the name that the thread has by now.
  - sample: {time: 3500, period: 100, ip: main}
  - sample: {time: 8000, period: 8, ip: main}
  - comm: {time: 8500, name: fourth}
  - finished_round # up to 9000
  - finished_round
  - finished_round
  # Equal times keep their order in the file, also behind a later record.
  - sample: {time: 0x200000000, period: 14, ip: main}
  - sample: {time: 10000, period: 10, ip: main}
  - comm: {time: 10000, name: fifth}
  - sample: {time: 10000, period: 11, ip: main}
  # The low 32 bits of these would put them the other way round.
  - sample: {time: 0x100000001, period: 13, ip: main}
  - comm: {time: 0x100000000, name: sixth}
  - sample: {time: 0xffffffff, period: 12, ip: main}
