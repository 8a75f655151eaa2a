format: 1
guards: The words of several -g add up, and a filter holds for a sample that --ignore-callees moves.
origin: Written, from scenario.yaml.
defects:
  unfiltered-callees: lets a sample pass filters such as `-d` and `-S` if `--ignore-callees` matches one of its frames
queries:
  - name: two-lists
    perf: report --no-children -s comm -g caller,count -g folded
    lines: [1 main;work]
  - name: moved-sample
    run: report --no-children -s dso -d app --ignore-callees ^m
    absent: [{dso: library}]
    known: {unfiltered-callees: [5.10, 6.1, 6.12, 7.3]}
