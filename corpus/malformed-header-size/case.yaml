format: 1
guards: A header of a size that no recorder writes is refused.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    error: no header is 40 bytes long
