format: 1
guards: A filter hides the rows of a group's members together. Without --no-group, perf 7.3 never ends here.
origin: Written, from scenario.yaml.
queries:
  - name: apart
    run: report --hierarchy -s comm,sym -c app --no-group
    facts: [{comm: app, sym: main}]
