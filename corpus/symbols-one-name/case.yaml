format: 1
guards: >-
  Where `sym` leads the order, the later fields order the symbols that have one name. The column of
  --parent comes last.
origin: Written, from scenario.yaml.
queries:
  - name: order
    run: report --no-branch-stack --no-children -g none -s sym -F comm,dso
    rows: 3
    facts: [{comm: second, dso: plugin, sym: work}]
  - name: history-parent
    run: report --branch-history --parent=main --no-children
    facts: [{dso: plugin, parent: "[other]", path: ""}]
