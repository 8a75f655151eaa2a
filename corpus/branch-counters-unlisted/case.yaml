format: 1
guards: Branch counters are read though the header does not say how wide they are.
origin: Written, from scenario.yaml.
defects:
  counters-crash: crashes in `inject` and `report -D` at branch counters, if the header lacks their widths
queries:
  - name: inject
    perf: inject
    then: script -F comm
    lines: [app]
    known: {branch-counters: [5.10], counters-crash: [6.12, 7.3]}
