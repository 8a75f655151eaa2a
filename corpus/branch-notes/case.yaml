format: 1
guards: The notes of a branch history are means over samples, whatever their periods, and stand at the right end.
origin: Written, from scenario.yaml.
queries:
  - name: newest-first
    run: report --branch-history --no-children
    facts:
      - {frame: far +0, annotation: CALL CROSS_4K}
      - {frame: step +32, cycles: 5}
      - {frame: step +24, annotation: "COND_FWD predicted:75.0%"}
      - {frame: step +8, cycles: 15}
      - {frame: step +0, annotation: "IND_CALL abort:25.0%"}
      - {frame: main +64, annotation: calltrace}
  - name: oldest-first
    run: report --branch-history --no-children -G
    facts:
      - {depth: 1, frame: step +0}
      - {depth: 6, frame: step +32, cycles: 5}
  - name: two-branches
    run: report --branch-history --no-children --max-stack 2
    facts:
      - {depth: 4, frame: step +8}
    absent:
      - {frame: main +48}
  - name: without-notes
    run: report --no-branch-stack --no-children -s sym -g folded,callee,branch,count
    rows: 2
    facts:
      - {sym: far, own_samples: 4}
  # Of 24 ends of branches, 11 are predicted targets and one is an aborted target; the cycles add up to 80.
  - name: columns
    run: report --branch-history --no-children -s sym,callchain_branch_predicted,callchain_branch_abort,callchain_branch_cycles
    facts:
      - {sym: far, path: "", branch_predicted: 45.8, branch_aborts: 1, branch_cycles: 3}
