format: 1
guards: c2c takes the size of a cache line from the capture.
origin: Written, from scenario.yaml.
queries:
  - name: lines
    run: c2c report --stats
    summary: {line_size: 32, shared_lines: 2}
