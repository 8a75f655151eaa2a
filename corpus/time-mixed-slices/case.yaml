format: 1
guards: A list in --time may mix slices and spans.
origin: Written, from scenario.yaml.
queries:
  - name: slice-and-span
    run: report --show-total-period -s sym --time 10%/1,60%-80%
    facts: [{sym: main, period: 5}]
