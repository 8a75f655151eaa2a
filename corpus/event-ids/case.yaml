format: 1
guards: >-
  A sample finds its event by the ID field, among ids of any size. Id 0 is the first
  event's.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n --show-total-period -s comm
    rows: 3
    facts:
      - {event: cycles, comm: first, samples: 5, period: 5}
      - {event: instructions, comm: first, samples: 3, period: 21}
      - {event: branches, comm: second, samples: 2, period: 100}
