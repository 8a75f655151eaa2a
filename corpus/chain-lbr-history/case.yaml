format: 1
guards: With --branch-history, the calls of an LBR call stack count as branches but have no annotations.
origin: Written, from scenario.yaml.
queries:
  - name: leaf-first
    run: report --branch-history --no-children
    facts: [{sym: parse, branch_predicted: 66.7%}]
  - name: root-first
    run: report --branch-history
  - name: fields
    run: report --branch-history --no-children -F period
    facts: [{srcline: parse+16, branch_predicted: 66.7}]
