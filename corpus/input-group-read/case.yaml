format: 1
guards: Each value of a group read with :S counts as its rise since the last, and no rise is no sample.
origin: Written, from scenario.yaml.
queries:
  - name: apart
    run: report -n --no-group -s sym
    rows: 4
    facts:
      - {event: cycles, sym: main, samples: 1, period: 100}
      - {event: cycles, sym: work, samples: 2, period: 300}
      - {event: instructions, sym: main, samples: 1, period: 400}
      - {event: instructions, sym: work, samples: 1, period: 100}
  - name: together
    run: report -n -s sym
    facts:
      - {event: cycles, sym: work, overhead: 75}
      - {event: instructions, sym: work, overhead: 20}
