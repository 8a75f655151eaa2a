format: 1
events:
  - {name: cycles, period: 1000}
  - {name: instructions, period: 500, leader: cycles}
  - {name: page-faults, period: 1}
objects:
  - {name: app, symbols: [parse, compute, flush]}
threads:
  - {tid: 100, comm: app}
records:
  - shuffle: 1
    records:
      - {sample: {event: cycles, ip: parse}, repeat: 6}
      - {sample: {event: cycles, ip: compute}, repeat: 2}
      - {sample: {event: instructions, ip: compute}, repeat: 9}
      - {sample: {event: instructions, ip: flush}, repeat: 1}
      - {sample: {event: page-faults, ip: parse}, repeat: 3}
      - {sample: {event: page-faults, ip: flush}, repeat: 2}
