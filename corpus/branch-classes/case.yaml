format: 1
guards: Branch statistics count each type, direction and crossing, out of the branches that have a type.
origin: Written, from scenario.yaml.
queries:
  - name: statistics
    run: report -b -n -s cycles
    rows: 18
    summary: {branches_cond_fwd: 21, branches_cond_bwd: 13, branches_cross_4k: 19, branches_cross_2m: 16,
              branches_cond: 34, branches_uncond: 11, branches_ind: 10, branches_call: 9, branches_ind_call: 8,
              branches_ret: 7, branches_syscall: 6, branches_sysret: 5, branches_cond_call: 4,
              branches_cond_ret: 3, branches_eret: 2, branches_irq: 1, branches_serror: 12,
              branches_no_tx: 14, branches_fault_algn: 15, branches_fault_inst: 17}
    known: {branch-types: [5.10]}
