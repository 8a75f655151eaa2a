format: 1
guards: Each thread has its own counts of an inherited group, and a total stops at the largest number.
origin: Written, from scenario.yaml.
defects:
  wrapped-totals: lets an event's total wrap round if a `:S` count goes backwards, so that a share is far above 100%
queries:
  - name: threads
    run: report --no-group --show-total-period -s pid --time 0,1.0000025
    facts:
      - {event: instructions, pid: 5000001, period: 100}
      - {event: instructions, pid: 5000002, period: 300}
  - name: backwards
    run: report --no-group --show-total-period -s comm,sym -S main
    facts: [{event: cycles, comm: worker, period: 20, overhead: 0%}]
    known: {wrapped-totals: [7.3]}
