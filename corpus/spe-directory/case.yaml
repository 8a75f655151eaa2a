format: 1
guards: SPE trace is read from the data files of a directory too.
origin: Written, from scenario.yaml.
defects:
  spe-directory: finds no SPE trace in the data files of a directory
queries:
  - name: rows
    run: report --itrace=i1i -n -s sym
    facts: [{sym: main, samples: 2}]
    known: {spe-directory: [5.10, 6.1, 6.12, 7.3]}
