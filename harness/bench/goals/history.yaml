# 200,000 samples of 16 branches each, taken in a loop that calls one of 200 functions.
format: 1
events: [cycles]
objects:
  - {name: app, symbols: [main, step, {name: f, count: 200, label: leaves}]}
threads: [{tid: 5000100, comm: app}]
file: {round_every: 2000}
records:
  - sample:
      ip: {zipf: leaves, step: 256}
      branch_stack:
        - {from: step+40, to: {zipf: leaves, step: 256}, cycles: {pick: 1..9}, predicted: 1}
        - repeat: 5
          items:
            - {from: main+20, to: step, cycles: {pick: 1..4}, predicted: 1}
            - {from: main+60, to: main+8, cycles: 2, predicted: {pick: [0, 1, 1, 1]}}
            - {from: {pick: [step+90, step+90, step+90, step+120]}, to: main+25, cycles: {pick: 5..30}, predicted: 1}
    repeat: 200_000
