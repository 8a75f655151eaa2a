format: 1
guards: >-
  A round releases only what the round before it had seen. A record that is later than that is used
  late, and counted.
origin: Written, from scenario.yaml.
queries:
  - name: names
    run: report -n --show-total-period -s comm
    rows: 6
    facts:
      - {comm: first, samples: 2, period: 3}
      - {comm: second, samples: 2, period: 7}
      - {comm: third, samples: 4, period: 120}
      - {comm: fourth, samples: 2, period: 19}
      - {comm: fifth, samples: 2, period: 23}
      - {comm: sixth, samples: 2, period: 27}
    warnings: ["1 out of order events recorded."]
  - name: order
    perf: script -F comm,time,period --ns
    lines:
      - 'first 0.000001000: 1'
      - 'first 0.000002000: 2'
      - 'second 0.000003000: 3'
      - 'second 0.000004000: 4'
      - 'third 0.000005000: 5'
      - 'third 0.000007000: 7'
      - 'third 0.000003500: 100'
      - 'third 0.000008000: 8'
      - 'fourth 0.000009000: 9'
      - 'fourth 0.000010000: 10'
      - 'fifth 0.000010000: 11'
      - 'fifth 4.294967295: 12'
      - 'sixth 4.294967297: 13'
      - 'sixth 8.589934592: 14'
