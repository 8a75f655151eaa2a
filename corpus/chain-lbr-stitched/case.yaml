format: 1
guards: >-
  --stitch-lbr restores the calls that a full LBR has lost, from the sample before it of the same
  thread.
origin: Written, from scenario.yaml.
queries:
  - name: plain
    run: report -s comm --no-children -g folded,0,callee,period
    facts:
      - {comm: app, path: level4;level3;level2;level1;level0, own_period: 5}
      - {comm: app, path: level6;level5;level4;level3;level2, own_period: 3}
  - name: stitched
    perf: report -s comm --no-children -g folded,0,callee,period --stitch-lbr
    lines:
      - '5 level4;level3;level2;level1;level0'
      - '3 level6;level5;level4;level3;level2;level1;level0'
      - '2 level6;level5;level4;level3;level2'
    absent: ['2 level6;level5;level4;level3;level2;']
  - name: stitched-callers
    perf: report -s comm --no-children -g folded,0,caller,period --stitch-lbr
    lines:
      - '3 level0;level1;level2;level3;level4;level5;level6'
      - '2 level2;level3;level4;level5;level6'
