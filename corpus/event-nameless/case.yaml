format: 1
guards: An event that the capture does not name is named from its attr.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report --show-total-period -s comm
    rows: 10
    facts:
      - {event: instructions, period: 101}
      - {event: L1-dcache-load-misses, period: 105}
      - {event: LLC-stores, period: 106}
  - name: names
    perf: script -F period,event
    lines:
      - '101 instructions'
      - '102 ref-cycles'
      - '103 page-faults'
      - '104 context-switches'
      - '105 L1-dcache-load-misses'
      - '106 LLC-stores'
      - '107 dTLB-prefetch-misses'
      - '108 raw 0x1a2b'
      - '109 cycles:u'
      - '110 branches:kpp'
