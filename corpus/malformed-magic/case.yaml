format: 1
guards: A file without the magic number is refused.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    error: not a perf.data file
