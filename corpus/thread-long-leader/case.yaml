format: 1
guards: The text of tgid has seven letters of a name, however wide Command is.
origin: Written, from scenario.yaml.
queries:
  - name: widths
    perf: report -s tgid,comm
    lines: ["5000001:abcdefg ABCDEFGHIJKL"]
  - name: stage-twice
    run: report -F period,local_p_stage_cyc,local_p_stage_cyc
    rows: 1
