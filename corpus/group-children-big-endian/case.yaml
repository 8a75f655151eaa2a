format: 1
guards: The description of groups is read in the other byte order.
origin: Written, from scenario.yaml.
queries:
  - name: children
    run: report -s sym -g none
    facts:
      - {event: cycles, sym: parse, children: 90%, overhead: 30%}
      - {event: cycles, sym: save, children: 10%, overhead: 10%}
      - {event: instructions, sym: main, children: 100%, overhead: 0%}
      - {event: instructions, sym: parse, children: 10%, overhead: 0%}
      - {event: instructions, sym: save, children: 90%, overhead: 15%}
      - {event: instructions, sym: flush, children: 75%, overhead: 75%}
      - {event: page-faults, sym: save, children: 100%, overhead: 0%}
      - {event: branches, sym: save, children: 100%, overhead: 100%}
      - {event: branch-misses, sym: parse, children: 100%, overhead: 75%}
      - {event: branch-misses, sym: scan, children: 25%, overhead: 25%}
