# As `perf record -e '{cycles,instructions}:S'` writes it: only the leader samples, and each
# sample holds the running totals of both events. Each of two CPUs has its own ids.
format: 1
events:
  - {name: cycles, ids: [1, 2], period: 999}
  - {name: instructions, ids: [3, 4], leader: cycles}
objects:
  - {name: app, symbols: [parse, compute, stall]}
threads:
  - {tid: 100, comm: app}
records:
  - sample: {ip: parse, read: {values: [{id: 1, value: 1000}, {id: 3, value: 500}]}}
  - sample: {ip: compute, id: 2, identifier: 2, read: {values: [{id: 2, value: 2000}, {id: 4, value: 6000}]}}
  - sample: {ip: parse, read: {values: [{id: 1, value: 2500}, {id: 3, value: 2000}]}}
  - sample: {ip: stall, read: {values: [{id: 1, value: 7000}, {id: 3, value: 2000}]}}
  - sample: {ip: compute, id: 2, identifier: 2, read: {values: [{id: 2, value: 3000}, {id: 4, value: 8000}]}}
