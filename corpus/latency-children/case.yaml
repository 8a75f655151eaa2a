format: 1
guards: Callers gather the wall time of their callees, each at its own parallelism.
origin: Written, from scenario.yaml.
queries:
  - name: children
    run: report -F latency_children,overhead_children,latency,overhead,sym -g none
    rows: 5
    facts:
      - {sym: spawn, children: 75%, latency_children: 51.22%, latency: 0%}
      - {sym: serial, children: 25%, latency_children: 48.78%, latency: 48.78%}
  - name: levels
    run: report --no-children -g none -s parallelism -F overhead,latency,parallelism --parallelism 1-2
    rows: 2
    facts:
      - {parallelism: 2, overhead: 30%, latency: 29.27%}
