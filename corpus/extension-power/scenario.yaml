format: 1
events:
  - {name: loads, period: 100}
objects:
  - {name: app, symbols: [copy, hash]}
threads:
  - {tid: 100, comm: app}
records:
  - shuffle: 1
    records:
      - {sample: {ip: copy+4, power: {milliwatts: 900, rail: DRAM}, phys_addr: 0x1000}, repeat: 6}
      - {sample: {ip: copy+8, power: {milliwatts: 250, rail: CACHE}, phys_addr: 0x2000}, repeat: 3}
      - {sample: {ip: hash, power: {milliwatts: 250, rail: CORE}, data_src: {op: LOAD}}, repeat: 1}
