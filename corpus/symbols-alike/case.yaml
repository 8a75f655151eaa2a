format: 1
guards: Symbols stay apart that have one extent in files of one base name, and a name of hex digits is a name.
origin: Written, from scenario.yaml.
queries:
  - name: twins
    run: report -n -s dso,sym
    rows: 3
  - name: hex
    run: report -n -s comm,sym -S face
    facts: [{samples: 1}]
