format: 1
guards: Records that would start inside the header are refused.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    error: cannot start at byte 64
