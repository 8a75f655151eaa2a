format: 1
guards: With --group, a sample that has a key's field stays apart from one that lacks it.
origin: Written, from scenario.yaml.
defects:
  fieldless-pairs: with `--group`, joins the rows of two tracepoints if the key is a field that the first lacks
queries:
  - name: rows
    run: report -s second.flags --group
    rows: 2
    known: {fieldless-pairs: [5.10, 6.1, 6.12, 7.3]}
