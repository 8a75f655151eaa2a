# main calls f1 in a loop, and f1 calls f2 twice: seven branches and 23 cycles a turn. Each sample
# holds the last 32 branches, newest first. The four groups start at different points of the turn.
# The addresses matter: loop detection hashes the sources, and these do not collide.
format: 1
objects:
  - {name: div, start: 0x401000, symbols: [main, f1, f2]}
threads:
  - {tid: 100, comm: div}
records:
  - shuffle: 1
    records:
      - repeat: 424
        sample:
          ip: f2
          branch_stack:
            - repeat: 4
              items:
                - {from: f1+9, to: f2, cycles: 1, predicted: 1}
                - {from: main+22, to: f1, cycles: 1, predicted: 1}
                - {from: main+38, to: main+17, cycles: 1, predicted: 1}
                - {from: f1+26, to: main+27, cycles: 1, predicted: 1}
                - {from: f2+27, to: f1+24, cycles: 7, predicted: 1}
                - {from: f1+19, to: f2, cycles: 1, predicted: 1}
                - {from: f2+27, to: f1+14, cycles: 11, predicted: 1}
            - {from: f1+9, to: f2, cycles: 1, predicted: 1}
            - {from: main+22, to: f1, cycles: 1, predicted: 1}
            - {from: main+38, to: main+17, cycles: 1, predicted: 1}
            - {from: f1+26, to: main+27, cycles: 1, predicted: 1}
      - repeat: 389
        sample:
          ip: f2
          branch_stack:
            - repeat: 4
              items:
                - {from: f1+19, to: f2, cycles: 1, predicted: 1}
                - {from: f2+27, to: f1+14, cycles: 11, predicted: 1}
                - {from: f1+9, to: f2, cycles: 1, predicted: 1}
                - {from: main+22, to: f1, cycles: 1, predicted: 1}
                - {from: main+38, to: main+17, cycles: 1, predicted: 1}
                - {from: f1+26, to: main+27, cycles: 1, predicted: 1}
                - {from: f2+27, to: f1+24, cycles: 7, predicted: 1}
            - {from: f1+19, to: f2, cycles: 1, predicted: 1}
            - {from: f2+27, to: f1+14, cycles: 11, predicted: 1}
            - {from: f1+9, to: f2, cycles: 1, predicted: 1}
            - {from: main+22, to: f1, cycles: 1, predicted: 1}
      - repeat: 277
        sample:
          ip: f1
          branch_stack:
            - repeat: 4
              items:
                - {from: main+22, to: f1, cycles: 1, predicted: 1}
                - {from: main+38, to: main+17, cycles: 1, predicted: 1}
                - {from: f1+26, to: main+27, cycles: 1, predicted: 1}
                - {from: f2+27, to: f1+24, cycles: 7, predicted: 1}
                - {from: f1+19, to: f2, cycles: 1, predicted: 1}
                - {from: f2+27, to: f1+14, cycles: 11, predicted: 1}
                - {from: f1+9, to: f2, cycles: 1, predicted: 1}
            - {from: main+22, to: f1, cycles: 1, predicted: 1}
            - {from: main+38, to: main+17, cycles: 1, predicted: 1}
            - {from: f1+26, to: main+27, cycles: 1, predicted: 1}
            - {from: f2+27, to: f1+24, cycles: 7, predicted: 1}
      - repeat: 171
        sample:
          ip: main+17
          branch_stack:
            - repeat: 4
              items:
                - {from: main+38, to: main+17, cycles: 1, predicted: 1}
                - {from: f1+26, to: main+27, cycles: 1, predicted: 1}
                - {from: f2+27, to: f1+24, cycles: 7, predicted: 1}
                - {from: f1+19, to: f2, cycles: 1, predicted: 1}
                - {from: f2+27, to: f1+14, cycles: 11, predicted: 1}
                - {from: f1+9, to: f2, cycles: 1, predicted: 1}
                - {from: main+22, to: f1, cycles: 1, predicted: 1}
            - {from: main+38, to: main+17, cycles: 1, predicted: 1}
            - {from: f1+26, to: main+27, cycles: 1, predicted: 1}
            - {from: f2+27, to: f1+24, cycles: 7, predicted: 1}
            - {from: f1+19, to: f2, cycles: 1, predicted: 1}
