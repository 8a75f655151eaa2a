format: 1
guards: One event turns the counting of the others on and off, as often as it occurs.
origin: Written, from scenario.yaml.
queries:
  - name: on-and-off
    perf: report --no-children -g none -s sym --switch-on begin --switch-off end
    lines: ["75.00% [.] second", "25.00% [.] first", "100.00% [.] first"]
    absent: ["[.] before", between, "[.] after", mark]
  - name: on-for-good
    perf: report --no-children -g none -F period,sym --switch-on end
    lines: ["50 [.] between", "30 [.] second", "6 [.] after", "25 [.] between"]
    absent: ["[.] before", first]
  - name: marks-shown
    perf: report --no-children -g none -n -s sym --switch-on begin --switch-off end --show-on-off-events
    lines: ["event 'begin'", "100.00% 2 [.] mark", "event 'end'", "100.00% 2 [.] mark"]
    absent: [between]
  - name: reference-graph
    perf: report --no-children -s sym --show-ref-call-graph
    lines: ["50.00% [.] between", ---main, "call-graph=no/', show reference callgraph", "75.00% [.] first"]
  - name: joined
    run: report --group --no-children -g none -s sym
    facts:
      - {event: cycles, sym: first, overhead: 10%}
      - {event: "cpu/instructions,call-graph=no/", sym: first, overhead: 75%}
      - {event: end, sym: mark, samples: 2}
