format: 1
guards: A capture in pipe mode gives the views that its file would.
origin: Written, from scenario.yaml.
queries:
  - name: group
    run: report --group -s sym --no-children -g none
  - name: cpu
    run: report -n -C 0 -s sym --no-children -g none
    rows: 1
  - name: children
    run: report --children -s sym -g none
    facts: [{event: cycles, sym: main, children: 100.00}]
  - name: c2c
    run: c2c report --stats
  - name: stage
    run: report -s sym,p_stage_cyc --no-children -g none
