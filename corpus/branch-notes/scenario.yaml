# Four samples take the same three branches, with other flags and cycles, and have a stored chain too.
format: 1
objects:
  - {name: app, start: 0x400000, symbols: [start, outer, main, step, {name: far, at: 0x2000}]}
threads:
  - {tid: 100, comm: app}
records:
  - repeat: 3
    sample:
      period: 10
      stack: [far+4, step+37, main+64, outer+8, start+8, start+16, start+24]
      branch_stack:
        - {from: step+32, to: far, cycles: 4, predicted: 1, type: CALL}
        - {from: step+8, to: step+24, cycles: 10, predicted: 1, type: COND}
        - {from: main+48, to: step, cycles: 0, predicted: 1, type: IND_CALL}
  - sample:
      period: 70
      stack: [far+4, step+37, main+64, outer+8, start+8, start+16, start+24]
      branch_stack:
        - {from: step+32, to: far, cycles: 8, predicted: 1, type: CALL}
        - {from: step+8, to: step+24, cycles: 30, mispred: 1, type: COND}
        - {from: main+48, to: step, cycles: 0, predicted: 1, abort: 1, type: IND_CALL}
