format: 1
guards: A share that only rounding to a float brings up to --percent-limit is shown, and -w fills a CPU with zeros.
origin: Written, from scenario.yaml.
queries:
  - name: limit
    run: report -s sym --percent-limit 10
    rows: 2
  - name: width
    perf: report -s cpu -w 0,5
    lines: [90.00% 00002, 10.00% 00001]
