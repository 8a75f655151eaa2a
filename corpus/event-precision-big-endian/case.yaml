format: 1
guards: The two bits of precise_ip keep their order in the other byte order.
origin: Written, from scenario.yaml.
defects:
  swapped-precision: reads a `precise_ip` of 1 in the other byte order as 2, and 2 as 1
queries:
  - name: attr
    perf: evlist -v
    lines: ["precise_ip: 1"]
    known: {swapped-precision: [5.10, 6.1, 6.12, 7.3]}
