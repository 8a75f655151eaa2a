format: 1
machine: {arch: aarch64}
events: [{name: cycles, branch_sample_type: any|type_save|priv_save}]
objects:
  - {name: app, symbols: [main, work]}
  - {kind: kernel, symbols: [vectors]}
threads:
  - {tid: 100, comm: app}
records:
  - repeat: 3
    sample:
      ip: work+8
      branch_stack:
        - {from: main+4, to: work, type: CALL, priv: USER, spec: NON_SPEC_CORRECT_PATH, predicted: 1, cycles: 2}
        - {from: work+16, to: work+20, type: COND, priv: USER, spec: WRONG_PATH, mispred: 1, not_taken: 1}
  - repeat: 2
    sample:
      ip: work+32
      branch_stack:
        - {from: vectors+64, to: work+32, type: ERET, priv: USER, spec: SPEC_CORRECT_PATH}
        - {from: work+32, to: vectors, type: EXTEND_ABI, new_type: FAULT_DATA, priv: KERNEL}
  - sample: {ip: main, branch_stack: [{from: main, to: vectors+8, type: EXTEND_ABI, new_type: FAULT_ALGN, priv: HV}]}
