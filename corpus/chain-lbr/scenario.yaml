# As `perf record --call-graph lbr` writes it: the branch stack holds the calls that have not returned.
format: 1
events:
  - {name: cycles, branch_sample_type: [user, call_stack]}
features: {BRANCH_STACK: none}
objects:
  - {name: app, symbols: [main, parse, render, scan, stale]}
threads:
  - {tid: 100, comm: app}
records:
  - repeat: 5
    sample: {stack: [scan+4, stale], branch_stack: [{from: parse+8, to: scan}, {from: main+8, to: parse}]}
  - repeat: 3
    sample: {stack: [scan+4, stale], branch_stack: [{from: render+8, to: scan}, {from: main+16, to: render}]}
  - repeat: 2
    sample: {stack: [parse+4, stale], branch_stack: [{from: main+8, to: parse}]}
