format: 1
guards: Events that the capture does not name are named after their attrs.
origin: Written, from scenario.yaml.
defects:
  unknown-events: has no name for an unnamed event such as `bpf-output` or `iTLB-stores`, or for one of a kind that it does not know
queries:
  - name: names
    perf: evlist
    lines: ["mem:0x1000:rw", bpf-output]
    known: {unknown-events: [5.10, 6.1, 6.12, 7.3]}
