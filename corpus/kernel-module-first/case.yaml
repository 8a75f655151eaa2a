format: 1
guards: A module has symbols even if it is sampled before the kernel, and the kernel's map keeps its size.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s dso,sym
    facts: [{sym: write, samples: 1}]
