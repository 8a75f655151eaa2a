format: 1
guards: inject and data convert take a capture with MMAP records and few features.
origin: Written, from scenario.yaml.
defects:
  old-map-crash: crashes in `inject --buildid-all` at an MMAP record that is not MMAP2
  convert-crash: crashes in `data convert` if a feature of the header is absent
queries:
  - name: all
    perf: inject --buildid-all
    then: script -F comm
    lines: [app]
    known: {old-map-crash: [7.3]}
  - name: json
    perf: data convert
    lines: ['"tid": 5000001']
    known: {convert-crash: [6.1, 6.12]}
