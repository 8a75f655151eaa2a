format: 1
guards: Groups are formed from the FEATURE record of a pipe.
origin: Written, from scenario.yaml.
queries:
  - name: self
    run: report -s sym --no-children -g none
    facts:
      - {event: cycles, sym: scan, overhead: 60%}
      - {event: instructions, sym: flush, overhead: 75%}
      - {event: page-faults, sym: flush, overhead: 100%}
      - {event: branch-misses, sym: parse, overhead: 75%}
