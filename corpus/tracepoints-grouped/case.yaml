format: 1
guards: --group puts two tracepoints side by side.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report --group
    rows: 2
    known: {grouped-trace-crash: [6.1, 6.12]}
defects: {grouped-trace-crash: frees a row's trace text twice if --group joins two tracepoints}
