format: 1
guards: With --latency, rows go by latency even if -s names it.
origin: Written, from scenario.yaml.
queries:
  - name: named-too
    run: report --latency -s latency,sym
    facts: [{sym: serial, latency: 57.14}, {sym: parallel, latency: 42.86}]
