format: 1
guards: Branch stacks are used though the header has no features.
origin: Written, from scenario.yaml.
defects:
  unlisted-branches: refuses `--branch-history` if the header lacks the feature for branch stacks
queries:
  - name: history
    run: report --branch-history --no-children -s sym
    facts: [{frame: main +8}]
    known: {unlisted-branches: [5.10, 6.1, 6.12, 7.3]}
