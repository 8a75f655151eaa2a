format: 1
guards: script prints the samples of a pipe whose event has no ip.
origin: Written, from scenario.yaml.
defects:
  piped-fields: refuses `script` for a pipe whose event records no ip, which it prints from a file
queries:
  - name: lines
    run: script
    rows: 1
    known: {piped-fields: [6.12, 7.3]}
