format: 1
guards: A header whose attrs have no size is refused, and nothing is divided by it.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    error: an attr entry of 0 bytes
