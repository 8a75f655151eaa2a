format: 1
guards: The counters that a leader reads are swapped.
origin: Written, from scenario.yaml.
defects:
  no-read-lost: does not know the lost count of a read format
queries:
  - name: children
    run: report -n --show-total-period -s sym -g none
    known: {no-read-lost: [5.10]}
    facts:
      - {event: cycles, sym: save, children: 50%, period: 5000000000}
      - {event: cycles, sym: parse, children: 50%, period: 2000000000}
      - {event: instructions, sym: parse, children: 100%, period: 300, samples: 1}
      - {event: instructions, sym: scan, children: 25%, period: 100}
      - {event: branches, sym: save, children: 75%, period: 6}
      - {event: branches, sym: parse, children: 25%, period: 2}
    absent:
      - {event: instructions, sym: save, samples: 1}
      - {event: branches, sym: scan, samples: 1}
