# No event has IDENTIFIER. Their layouts differ only after the ID.
format: 1
events:
  - {name: cycles, ids: [1, 257, 513, 0x100000002], sample_type: [ip, tid, time, addr, id, cpu, period]}
  - {name: instructions, ids: [2, 258, 0x100000001], sample_type: [ip, tid, time, addr, id, cpu, period, weight]}
  - {name: branches, ids: [3, 0x8000000000000001], period: 50, sample_type: [ip, tid, time, addr, id, cpu]}
objects:
  - {name: app, symbols: [main]}
threads:
  - {tid: 100, comm: first}
records:
  - {sample: {event: cycles, id: {cycle: [1, 257, 513, 0x100000002, 0]}, addr: 2, ip: main, period: 1}, repeat: 5}
  - {sample: {event: instructions, id: {cycle: [2, 258, 0x100000001]}, addr: 1, ip: main, period: 7}, repeat: 3}
  # Its trailer has an ID too, and a CPU after it.
  - comm: {event: branches, cpu: 1, name: second}
  - {sample: {event: branches, id: {cycle: [3, 0x8000000000000001]}, addr: 1, ip: main}, repeat: 2}
