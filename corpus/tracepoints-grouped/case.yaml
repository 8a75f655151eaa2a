format: 1
guards: Two tracepoints each have their payloads. With --group, perf may crash here.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report --no-group
    rows: 2
