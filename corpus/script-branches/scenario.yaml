format: 1
events: [{name: cycles, branch_sample_type: [any, type_save]}]
objects:
  - {name: app, symbols: [main, work]}
  - {name: libm.so, path: /usr/lib/libm.so, symbols: [cosine]}
  - {name: blob, size: 0x1000, offset: 0x7000}
threads:
  - {tid: 100, comm: app}
records:
  - sample:
      period: 701
      ip: cosine+4
      branch_stack:
        - {from: work+0x20, to: cosine, predicted: 1, cycles: 7, type: CALL}
        - {from: main+0x10, to: work+2, mispred: 1, cycles: 65535, type: COND}
  - sample:
      period: 702
      ip: main
      branch_stack:
        - {from: cosine+0x30, to: 0x1234, predicted: 1, in_tx: 1, cycles: 3, type: RET}
        - {from: work+1, to: main+3, mispred: 1, abort: 1, cycles: 4, type: IND_CALL, spec: 1}
  - sample: {period: 703, ip: main, branch_stack: []}
  - sample: {period: 704, ip: main, branch_stack: [{from: blob+0x10, to: blob+0x234, predicted: 1, cycles: 9}]}
