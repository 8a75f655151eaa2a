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
  - name: stitched-samples
    run: script -F period,ip,sym,brstack --stitch-lbr
    facts:
      - {period: 2, callchain: 400600 level6;400508 level5;400408 level4;400308 level3;400208 level2}
      - period: 3
        callchain: 400600 level6;400508 level5;400408 level4;400308 level3;400208 level2;400108 level1;400008 level0
        brstack: 0x400508/0x400600/-/-/-/0//- 0x400408/0x400500/-/-/-/0//- 0x400308/0x400400/-/-/-/0//- 0x400208/0x400300/-/-/-/0//-
