format: 1
guards: A pipe's events and features count, though they come among its records.
origin: Written, from scenario.yaml.
defects:
  piped-header: settles `--time` in percent, `--group-sort-idx`, `--header`, events' names and the default key for tracepoints before it has read a pipe's events and features
queries:
  - name: slice
    run: report --no-group -s sym --time 0%-50%
    rows: 2
    known: {piped-header: [5.10, 6.1, 6.12, 7.3]}
  - name: member
    run: report -s sym --group-sort-idx 1
    known: {piped-header: [5.10, 6.1, 6.12, 7.3]}
