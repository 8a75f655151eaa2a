# 50 branches in 2 samples. Functions and objects occur at both ends, with other partners. The cycles
# reach past 15 bits, and one source and one target have no symbol.
format: 1
events:
  - {name: cycles, period: 5000}
objects:
  - {name: app, size: 0x1000, symbols: [main, work]}
  - {name: libm.so.6, path: /usr/lib/libm.so.6, symbols: [{name: sqrt, size: 0x80}]}
  - {kind: kernel, symbols: [{name: entry, size: 0x200}, idle]}
threads:
  - {tid: 100, comm: app}
  - {tid: 101, pid: 100, comm: helper}
records:
  - sample:
      tid: 100
      ip: work
      branch_stack:
        - {repeat: 14, items: [{from: main+8, to: work, cycles: 3, predicted: 1}]}
        - {repeat: 11, items: [{from: work+16, to: sqrt, cycles: 20, predicted: 1}]}
        - {repeat: 2, items: [{from: main+24, to: sqrt+4, cycles: 100, mispred: 1}]}
        - {repeat: 1, items: [{from: app+0x800, to: app+0x900, cycles: 0, predicted: 1, in_tx: 1}]}
  - sample:
      tid: 101
      ip: main
      branch_stack:
        - {repeat: 9, items: [{from: sqrt+32, to: work+20, cycles: 3, mispred: 1, in_tx: 1}]}
        - {repeat: 6, items: [{from: work+40, to: entry, cycles: 32767, predicted: 1, in_tx: 1, abort: 1}]}
        - {repeat: 4, items: [{from: entry+48, to: main+12, cycles: 40000, predicted: 1}]}
        - {repeat: 3, items: [{from: main+32, to: work, cycles: 3, predicted: 1}]}
