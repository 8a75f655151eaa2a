format: 1
events:
  - {name: cycles, sample_type: [ip, tid, time]}
objects:
  - {name: app, symbols: [main]}
threads:
  - {tid: 100, comm: first}
records:
  # Two CPUs' buffers, with times that interleave, and then the renamings that divide them.
  - {sample: {ip: main, time: {cycle: 1000.., step: 10}}, repeat: 1200}
  - {sample: {ip: main, time: {cycle: 1005.., step: 10}}, repeat: 1200}
  - finished_round
  - comm: {time: 9002, name: third}
  - comm: {time: 2002, name: second}
  - finished_round
  # These reuse the room of those that were released.
  - {sample: {ip: main, time: {cycle: 20000.., step: 10}}, repeat: 300}
  - comm: {time: 21005, name: fourth}
