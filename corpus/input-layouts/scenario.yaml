format: 1
events:
  - {name: cpu_core/cycles/, label: core, type: hardware, config: 0x400000000, ids: [11, 12]}
  - {name: cpu_atom/cycles/, label: atom, type: hardware, config: 0x800000000, period: 7}
  - page-faults
objects:
  - {name: app, symbols: [main, work]}
threads:
  - {tid: 100, comm: app}
records:
  - shuffle: 1
    records:
      - {sample: {event: core, id: {cycle: [11, 12]}, ip: main, cpu: 1, period: 100}, repeat: 4}
      - {sample: {event: atom, ip: main}, repeat: 3}
      - {sample: {event: page-faults, ip: work, addr: 0x7000, stream_id: 9, period: 5}, repeat: 2}
