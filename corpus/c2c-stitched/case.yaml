format: 1
guards: c2c completes a call stack that overflowed the LBR from the sample before, and only when it is asked to.
origin: Written, from scenario.yaml.
queries:
  - name: stitched
    perf: c2c report --no-source -g folded,0,callee,count --stitch-lbr
    lines: [1 lock;lookup;serve;main, 1 spin;lock;lookup;serve;main]
  - name: cut
    perf: c2c report --no-source -g folded,0,callee,count
    lines: [1 lock;lookup;serve;main, 1 spin;lock;lookup;serve]
    absent: [spin;lock;lookup;serve;main]
  - name: dump
    perf: report -D
    lines: ["LBR call chain: nr:5", "1: 0000000000400300", "2: 0000000000400208", "4: 0000000000400008"]
