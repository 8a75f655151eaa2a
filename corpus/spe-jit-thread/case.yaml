format: 1
guards: JIT code has the id of its process, though SPE trace shows the thread first.
origin: Written, from scenario.yaml.
queries:
  - name: objects
    run: report --itrace=i1i -n -s dso
    facts: [{dso: "[JIT] tid 5000020", samples: 1}]
