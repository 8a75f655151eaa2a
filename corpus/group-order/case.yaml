format: 1
guards: Each member of a group keeps its own column, with Children too, and breaks the ties of those before it.
origin: Written, from scenario.yaml.
queries:
  - name: self
    run: report --group --no-children -g none -n --show-total-period -s sym
    facts:
      - {event: cycles, sym: scan, samples: 4, overhead: 20%}
      - {event: instructions, sym: flush, samples: 2, overhead: 30%}
      - {event: branch-misses, sym: emit, samples: 2, overhead: 22%}
      - {event: cache-misses, sym: emit, samples: 2, overhead: 90%}
  - name: children
    run: report -g none -s sym --skip-empty
    facts:
      - {event: cycles, sym: parse, children: 40%, overhead: 20%}
      - {event: instructions, sym: parse, children: 70%, overhead: 15%}
      - {event: instructions, sym: emit, children: 30%, overhead: 0%}
      - {event: branch-misses, sym: emit, children: 30%, overhead: 22%}
  - name: graphs
    run: report --no-children -s dso -g graph,caller
    facts:
      - {event: cycles, dso: app, path: main;parse;scan, overhead: 20%}
  - name: apart
    run: report --no-group --no-children -g none -n -s dso
    rows: 10
    facts:
      - {event: instructions, dso: app, samples: 4, overhead: 70%}
      - {event: branch-misses, dso: libio.so, samples: 3, overhead: 30%}
  - name: by-samples
    run: report --no-children -g none -F sample,period,sym
    facts:
      - {event: instructions, sym: parse, samples: 3, period: 15}
  - name: relative
    run: report --no-children -g none -s dso,sym -d app --percentage relative
    facts:
      - {event: cycles, sym: parse, overhead: 50%}
      - {event: instructions, sym: scan, overhead: 78.57%} # 55 of 70
      - {event: branch-misses, sym: parse, overhead: 100%}
  - name: empty-member
    run: report --no-skip-empty --no-children -g none -s sym
    facts:
      - {event: branch-misses, sym: parse, overhead: 70%}
  - name: counts
    run: report --stats
    facts:
      - {event: cycles, type: SAMPLE, count: 7}
      - {event: cache-misses, type: SAMPLE, count: 3}
  - name: by-second
    perf: report --no-children -g none -s sym --group-sort-idx 1
    lines: ["[.] scan", "[.] flush", "[.] parse", "[.] emit", "25.00% 90.00% [.] emit", "75.00% 10.00% [.] scan"]
  # The second group has no fourth member, and goes by its leader.
  - name: by-fourth
    perf: report --no-children -g none -s sym --group-sort-idx 3
    lines: ["70.00% [.] parse", "22.00% [.] emit", "8.00% [.] flush", "[.] scan", "75.00% 10.00% [.] scan", "90.00% [.] emit"]
  - name: by-fifth
    perf: report --no-children -g none -s sym --group-sort-idx 4
    lines: ["22.00% [.] emit", "70.00% [.] parse", "[.] scan", "8.00% [.] flush"]
  - name: hierarchy
    perf: report --hierarchy --no-children -g none -s dso,sym
    lines: [30.00% libio.so, "22.00% [.] emit", "8.00% [.] flush", 70.00% app, "[.] scan", "70.00% [.] parse",
            75.00% 10.00% app, 25.00% 90.00% libio.so]
  - name: columns
    perf: report --no-children -g none -n --show-total-period -s sym
    lines: ["events 'core { cycles, instructions,", "75.00% 10.00% 3 1 75 10 [.] scan",
            "25.00% 90.00% 1 2 25 90 [.] emit"]
