# 2M loads on 1,000 keys: 125 instructions, 4 weights and 2 levels, each with one data address.
format: 1
events: [loads]
objects:
  - {name: app, symbols: [{name: f, count: 125, label: code}]}
  - {name: heap, kind: data, size: 0x1000}
threads: [{tid: 5000100, comm: app}]
file: {round_every: 10000}
records:
  - pick:
      - sample: {ip: {pick: code, step: 256}, addr: heap, weight: {pick: 4..7}, data_src: {op: LOAD, lvl: L1|HIT}}
      - sample: {ip: {pick: code, step: 256}, addr: heap+64, weight: {pick: 40..43}, data_src: {op: LOAD, lvl: L3|HIT}}
    repeat: 2_000_000
