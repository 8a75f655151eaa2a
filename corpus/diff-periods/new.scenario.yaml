# The events stand in the other order, and the objects lie elsewhere.
format: 1
base: scenario.yaml
events: [instructions, cycles]
objects:
  - {name: app, start: 0x700000, symbols: [shrinks, grows, gone, fresh]}
  - {name: libm.so, start: 0x800000, path: /usr/lib/libm.so, symbols: [steady]}
records:
  - sample: {event: cycles, time: 1_000_000_000, ip: shrinks, period: 400, tid: 101, cpu: 1}
  - sample: {event: cycles, time: 2_000_000_000, ip: grows, period: 700}
  - sample: {event: cycles, time: 3_000_000_000, ip: grows+8, period: 300, tid: 101}
  - sample: {event: cycles, time: 4_000_000_000, ip: steady, period: 400, tid: 200, cpu: 1}
  - sample: {event: cycles, time: 5_000_000_000, ip: fresh, period: 200}
  - sample: {ip: shrinks, period: 10, cpu: 0}
  - sample: {ip: grows, period: 70}
