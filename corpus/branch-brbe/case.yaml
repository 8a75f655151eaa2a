format: 1
guards: The flags that Arm's branch records add are keys, and an extended type counts only beside EXTEND_ABI.
origin: Written, from scenario.yaml.
defects:
  not-taken-unknown: does not show that a branch was not taken
queries:
  - name: types
    run: report -n -s priv,new_type,branch.type
    rows: 5
    facts:
      - {branch.type: CALL, new_type: N/A, priv: USER, samples: 3}
      - {branch.type: COND, new_type: N/A, priv: USER, samples: 3}
      - {branch.type: ERET, new_type: N/A, priv: USER, samples: 2}
      - {branch.type: EXTEND_ABI, new_type: FAULT_DATA, priv: KERNEL, samples: 2}
      - {branch.type: EXTEND_ABI, new_type: FAULT_ALGN, priv: HV, samples: 1}
  - name: speculation
    run: report -n -s spec,not_taken,predicted
    rows: 4
    facts:
      - {spec: NON_SPEC_CORRECT_PATH, not_taken: 0, predicted: 1, samples: 3}
      - {spec: WRONG_PATH, not_taken: 1, predicted: 0, samples: 3}
      - {spec: SPEC_CORRECT_PATH, samples: 2}
      - {spec: NA, samples: 3}
  - name: flags
    run: script -F brstack
    known: {not-taken-unknown: [6.12]}
    rows: 6
    facts:
      - {sample: 6, brstack: 0x400000/0xffffffff81001008/-/-/-/0/FAULT_ALGN/-}
      - {sample: 1, brstack: 0x400004/0x400100/P/-/-/2/CALL/NON_SPEC_CORRECT_PATH 0x400110/0x400114/MN/-/-/0/COND/SPEC_WRONG_PATH}
  - name: entries
    perf: script -F brstacksym
    lines:
      - main+0x4/work+0x0/P/-/-/2
      - work+0x20/vectors+0x0/-/-/-/0
