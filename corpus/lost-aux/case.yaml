format: 1
guards: Truncated, partial and colliding AUX data are each counted, also where one record is all three.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym
    facts:
      - {sym: main, samples: 10}
    summary: {aux_records: 63, aux_truncated: 3, aux_partial: 5, aux_collisions: 9, lost_samples: 0}
    warnings:
      - AUX data lost 3 times out of 63!
      - AUX data had gaps in it 5 times out of 63!
      - "AUX data detected collision  9 times out of 63!"
  - name: stat
    run: report --stat
    facts:
      - {event: "", type: AUX, count: 63}
