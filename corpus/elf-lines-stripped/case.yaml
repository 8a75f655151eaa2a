format: 1
guards: A file without a .symtab still has its source lines.
origin: Written, from scenario.yaml and files.yaml.
defects:
  stripped-lines: finds source lines only in the file that has the `.symtab`
queries:
  - name: line
    run: report -s srcline
    facts: [{srcline: "outer.c:9"}]
    known: {stripped-lines: [5.10, 6.1, 6.12, 7.3]}
