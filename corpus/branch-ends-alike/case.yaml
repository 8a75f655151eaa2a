format: 1
guards: Branches keep their own symbols, modes and flags.
origin: Written, from scenario.yaml.
defects:
  branch-offsets: gives `brstackoff` as a virtual address once the object's symbols are loaded
queries:
  - name: sources
    run: report -b -n -s symbol_from
    rows: 3
  - name: rating
    run: report -b -n -s dso_from,mispredict
    rows: 3
  - name: addresses
    run: report -b -n -s dso_from,addr_from
    rows: 3
  - name: offsets
    run: script -F ip,sym,brstackoff
    known: {branch-offsets: [6.12, 7.3]}
