format: 1
guards: A list of ids that is longer than the file is refused before room is made for it.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym --no-children -g none --no-branch-stack
    error: before the end of an event's ids
