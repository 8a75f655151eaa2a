format: 1
guards: >-
  With :S, a sample's period for each event is the growth of that id's counter, and a counter that
  stood still gives no sample.
origin: Written, from scenario.yaml.
queries:
  - name: by-symbol
    run: report -n --show-total-period -s sym
    rows: 5
    facts:
      - {event: cycles, sym: parse, samples: 2, period: 2500, overhead: 25%}
      - {event: cycles, sym: compute, samples: 2, period: 3000, overhead: 30%}
      - {event: cycles, sym: stall, samples: 1, period: 4500, overhead: 45%}
      - {event: instructions, sym: parse, samples: 2, period: 2000, overhead: 20%}
      - {event: instructions, sym: compute, samples: 2, period: 8000, overhead: 80%}
  - name: stat
    run: report --stat
    facts:
      - {event: "", type: SAMPLE, count: 5}
      - {event: cycles, type: SAMPLE, count: 5}
      - {event: instructions, type: SAMPLE, count: 4}
