format: 1
guards: A level of symbols keeps apart those of one extent in two files.
origin: Written, from scenario.yaml.
queries:
  - name: symbols-first
    run: report --hierarchy -s sym,dso
    rows: 4
