format: 1
guards: >-
  Where `sym` leads the order, the later fields order the symbols that have one name. With
  --branch-history, the column of --parent comes last, and `-s +` adds to the usual keys.
origin: Written, from scenario.yaml.
queries:
  - name: order
    run: report --no-branch-stack --no-children -g none -s sym -F comm,dso
    rows: 3
    facts: [{comm: second, dso: plugin, sym: work}]
  - name: history-parent
    run: report --branch-history --parent=main --no-children
    facts: [{dso: plugin, parent: "[other]", path: ""}]
  - name: history-keys
    run: report --branch-history -s +pid --no-children
    facts: [{comm: second, dso: plugin, path: ""}]
