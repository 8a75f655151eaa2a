# 2M accesses by four threads to 4,096 cache lines. A quarter of them find a line modified.
format: 1
events: [accesses]
machine: {nodes: [{cpus: 0-1, blocks: "0-7"}, {cpus: 2-3, blocks: "8-15"}]}
objects:
  - {name: app, symbols: [{name: f, count: 8, label: code}]}
  - {name: heap, kind: data, size: 0x40000}
threads: [{tid: 5000100, comm: app}, {tid: 5000101, pid: 5000100, comm: app, count: 3}]
file: {round_every: 10000}
records:
  - pick:
      - sample: {tid: {pick: 5000100..5000103}, cpu: {pick: 0..3}, ip: {pick: code, step: 256},
                 addr: {zipf: heap, step: 16}, weight: {pick: 4..8}, data_src: {op: LOAD, lvl: L1|HIT}}
      - sample: {tid: {pick: 5000100..5000103}, cpu: {pick: 0..3}, ip: {pick: code, step: 256},
                 addr: {zipf: heap, step: 16}, weight: {pick: 30..60}, data_src: {op: LOAD, lvl: L3|HIT}}
      - sample: {tid: {pick: 5000100..5000103}, cpu: {pick: 0..3}, ip: {pick: code, step: 256},
                 addr: {zipf: heap, step: 16}, weight: {pick: 80..200},
                 data_src: {op: LOAD, lvl: L3|HIT, snoop: HITM}}
      - sample: {tid: {pick: 5000100..5000103}, cpu: {pick: 0..3}, ip: {pick: code, step: 256},
                 addr: {zipf: heap, step: 16}, data_src: {op: STORE, lvl: L1|HIT}}
    repeat: 2_000_000
