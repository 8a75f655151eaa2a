format: 1
guards: A filter hides the rows of a group's members together. Without --no-group, perf 7.3 never ends here.
origin: Written, from scenario.yaml.
queries:
  - name: apart
    run: report --hierarchy -s comm,sym -c app --no-group
    facts: [{comm: app, sym: main}]
  - name: no-children
    run: report -F overhead_children,period,comm
    rows: 3
