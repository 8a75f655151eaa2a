format: 1
guards: An EVENT_TYPE record counts however short its name is.
origin: Written, from scenario.yaml.
queries:
  - name: counts
    run: report --stat
    facts: [{type: EVENT_TYPE, count: 1}]
