format: 1
guards: Events that share a table keep their own counts, and each share is of that event's own total.
origin: Written, from scenario.yaml.
queries:
  - name: grouped
    run: report -n -s sym
    rows: 6
    facts:
      - {event: cycles, sym: parse, samples: 6, period: 6000, overhead: 75%}
      - {event: cycles, sym: compute, samples: 2, overhead: 25%}
      - {event: instructions, sym: compute, samples: 9, period: 4500, overhead: 90%}
      - {event: instructions, sym: flush, samples: 1, overhead: 10%}
      - {event: page-faults, sym: parse, samples: 3, overhead: 60%}
      - {event: page-faults, sym: flush, samples: 2, overhead: 40%}
  - name: apart
    run: report -n -s sym --no-group
    rows: 6
    facts:
      - {event: cycles, sym: compute, overhead: 25%}
      - {event: instructions, sym: compute, overhead: 90%}
  # In a group, the leader's share decides for all.
  - name: limit
    run: report -n -s sym --percent-limit 50
    rows: 2
    facts:
      - {event: cycles, sym: parse}
      - {event: page-faults, sym: parse}
