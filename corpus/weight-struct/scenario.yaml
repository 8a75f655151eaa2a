format: 1
objects:
  - {name: app, symbols: [load, store]}
threads:
  - {tid: 100, comm: app}
records:
  - shuffle: 1
    records:
      - {sample: {ip: load, weight: 10, ins_lat: 7, p_stage_cyc: 2}, repeat: 30}
      - {sample: {ip: load, weight: 50, ins_lat: 7, p_stage_cyc: 4}, repeat: 10}
      # Each part is at its greatest, so none may spill into the next.
      - {sample: {ip: store, weight: 0xffffffff, ins_lat: 0xffff, p_stage_cyc: 0xffff}, repeat: 2}
      - {sample: {ip: store, weight: 1, ins_lat: 0, p_stage_cyc: 2}, repeat: 8}
