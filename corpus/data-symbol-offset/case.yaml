format: 1
guards: The offset in a data symbol counts from the symbol's start.
origin: Written, from scenario.yaml.
queries:
  - name: offset
    run: report -n -s sym
    facts: [{sym: table+0x8, samples: 1}]
