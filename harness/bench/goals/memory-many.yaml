# 1M loads on about 300,000 keys: 8 instructions, 4 weights and 9,800 data addresses.
format: 1
events: [loads]
objects:
  - {name: app, symbols: [{name: f, count: 8, label: code}]}
  - {name: heap, kind: data, size: 627_200}
threads: [{tid: 5000100, comm: app}]
file: {round_every: 10000}
records:
  - sample:
      ip: {pick: code, step: 256}
      addr: {pick: heap, step: 64}
      weight: {pick: 40..43}
      data_src: {op: LOAD, lvl: L3|HIT}
    repeat: 1_000_000
