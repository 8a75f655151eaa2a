format: 1
guards: Code in a second segment has that segment's link-time addresses.
origin: Written, from scenario.yaml and files.yaml.
queries:
  - name: line
    run: report -s srcline
    facts: [{srcline: "real[5020]"}]
