# 10 samples hold 40 branches. libm lies in another 2 MiB block than app, and `far` in another page.
format: 1
events:
  - {name: cycles, period: 5000}
objects:
  - {name: app, start: 0x400000, symbols: [main, loop, {name: far, at: 0x2000}]}
  - {name: libm.so.6, path: /usr/lib/libm.so.6, start: 0x800000, symbols: [sqrt]}
threads:
  - {tid: 100, comm: app}
records:
  - repeat: 8
    sample:
      ip: loop
      branch_stack:
        - {repeat: 2, items: [{from: loop+32, to: loop, cycles: 3, predicted: 1, type: COND}]}
        - {from: sqrt+16, to: loop+24, cycles: 20, predicted: 1, type: RET}
        - {from: loop+16, to: sqrt, cycles: 3, predicted: 1, type: CALL}
  - repeat: 2
    sample:
      ip: far
      branch_stack:
        - {from: main+64, to: far, cycles: 0, mispred: 1, in_tx: 1, abort: 1, type: UNCOND}
        - {repeat: 3, items: [{from: main+8, to: main+40, cycles: 7, mispred: 1, in_tx: 1, type: COND}]}
