# Two phases of 100 ms, sampled once a millisecond on each running thread.
format: 1
machine: {cpus: 4}
events:
  - {name: cpu-clock, period: 1_000_000, flags: [context_switch]}
objects:
  - {name: app, symbols: [serial, parallel]}
threads:
  - {tid: 100, comm: app}
  - {tid: 101, pid: 100, comm: worker, count: 3}
records:
  - {sample: {tid: 100, ip: serial, after: 1_000_000}, repeat: 100}
  - {switch: {tid: {cycle: 101..103}}, repeat: 3}
  - {sample: {tid: {cycle: 100..103}, ip: parallel, after: 250_000}, repeat: 400}
  - {switch: {tid: {cycle: 101..103}, out: true}, repeat: 3}
