format: 1
guards: A table of attrs past the end of the file is refused.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    error: before the end of an attr
