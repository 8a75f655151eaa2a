format: 1
guards: Values that perf has no room or name for are shown as they are.
origin: Written, from scenario.yaml.
queries:
  - name: cpu
    run: report -n -s cpu
    facts: [{cpu: 5}]
  - name: level
    run: report --mem-mode -n -s mem
    rows: 1
  - name: size
    run: report -n -s dso_size
    rows: 1
  - name: transaction
    run: report -n -s comm,transaction
    rows: 1
