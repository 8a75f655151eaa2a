format: 1
guards: A tracepoint's samples count though the header has no formats.
origin: Written, from scenario.yaml.
defects:
  formatless-tracepoints: refuses a file whose tracepoints have no formats, whatever is asked; if it was never finished, crashes at the key of a field
queries:
  - name: rows
    run: report -n -s comm
    facts: [{comm: app, samples: 1}]
    known: {formatless-tracepoints: [5.10, 6.1, 6.12, 7.3]}
