# The LBR has four entries. `hw_index` is where the newest call lies in that ring.
format: 1
events:
  - {name: cycles, branch_sample_type: [user, call_stack, hw_index]}
features:
  CPU_PMU_CAPS: [u32: 1, string: branches, string: "4"]
objects:
  - {name: app, symbols: [{name: level, count: 7}]}
threads:
  - {tid: 100, comm: app}
  - {tid: 101, pid: 100, comm: other}
records:
  - sample:
      {tid: 100, period: 5, stack: [level4], hw_index: 3,
       branch_stack: [{from: level3+8, to: level4}, {from: level2+8, to: level3},
                      {from: level1+8, to: level2}, {from: level0+8, to: level1}]}
  - sample:
      {tid: 101, period: 2, stack: [level6], hw_index: 1,
       branch_stack: [{from: level5+8, to: level6}, {from: level4+8, to: level5},
                      {from: level3+8, to: level4}, {from: level2+8, to: level3}]}
  - sample:
      {tid: 100, period: 3, stack: [level6], hw_index: 1,
       branch_stack: [{from: level5+8, to: level6}, {from: level4+8, to: level5},
                      {from: level3+8, to: level4}, {from: level2+8, to: level3}]}
