format: 1
guards: A thread that only the trace has shown is in process -1, which has no name.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report --itrace=i1i -n -s tgid --no-children
    facts: [{tgid: -1, samples: 1}]
