format: 1
guards: The fields of a tracepoint in a pipe are sort keys.
origin: Written, from scenario.yaml.
queries:
  - name: by-field
    run: report -n -s count
    facts: [{trace.count: "0x7", samples: 2}, {trace.count: "0x9", samples: 1}]
