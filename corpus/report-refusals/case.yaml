format: 1
guards: A mistaken option, or one that the capture has no data for, is refused and not answered with some table.
origin: Written, from scenario.yaml.
queries:
  - {name: no-chains, perf: report -g graph, error: no callchain or branch data}
  - {name: no-chains-for-parent, perf: report -s parent, error: no callchain data}
  - {name: no-branches, perf: report -b, error: no branch data}
  - {name: no-data-sources, perf: report --mem-mode, error: no mem data}
  - {name: no-cpus, perf: report -C 0, error: does not contain CPU events}
  - {name: no-first-and-last-time, perf: report --time 10%/1, error: true}
  - {name: backward-span, perf: "report --time 3,2", error: true}
  - {name: unknown-unit, perf: report --time-quantum 5h, error: true}
  - {name: unknown-graph-word, perf: report -g sideways, error: true}
  - {name: unknown-percentage, perf: report --percentage partial, error: true}
  - {name: unknown-event, perf: report --switch-on begin, error: not found}
  - {name: unknown-display, perf: c2c report -d near, error: unknown display type}
