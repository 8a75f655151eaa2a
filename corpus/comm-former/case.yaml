format: 1
guards: A thread's former name is printed whole.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -s comm --socket-filter 0
    facts: [{comm: worker 1}]
