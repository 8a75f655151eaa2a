format: 1
guards: With --reltime, --time counts from the first sample.
origin: Written, from scenario.yaml.
defects:
  relative-spans: with `script --reltime`, prints nothing for a `--time` that has no end or is in percent
queries:
  - name: closed
    perf: script -F ip,sym --reltime --time 0.000001,0.000001
    lines: [work]
    absent: [main, parse]
  - name: open
    perf: script -F ip,sym --reltime --time 0.000001,
    lines: [work, parse]
    known: {relative-spans: [5.10, 6.1, 6.12, 7.3]}
