format: 1
objects:
  - {name: app, start: 0x401000, symbols: [main, clash, other, matrix]}
threads:
  - {tid: 100, comm: app}
records:
  # Three turns of an outer loop, each with three of an inner one.
  - repeat: 30
    sample:
      ip: matrix+16
      branch_stack:
        - repeat: 3
          items:
            - {repeat: 3, items: [{from: matrix+32, to: matrix+16, cycles: 2, predicted: 1, type: COND}]}
            - {from: matrix+48, to: matrix+8, cycles: 10, mispred: 1, type: COND}
        - {from: main+8, to: matrix, cycles: 5, predicted: 1, type: CALL}
  # These two sources, 0x401101 and 0x401221, hash to one slot.
  - repeat: 10
    sample:
      ip: other
      branch_stack:
        - {from: clash+1, to: other, cycles: 3, predicted: 1}
        - {repeat: 4, items: [{from: other+33, to: other+4, cycles: 4, predicted: 1}]}
        - {from: main+16, to: clash, cycles: 5, predicted: 1}
