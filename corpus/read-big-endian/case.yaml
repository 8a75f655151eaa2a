format: 1
guards: A READ record of the other byte order belongs to its event.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s cpu
    facts: [{cpu: 2, samples: 1}]
    known: {swapped-reads: [6.1, 6.12]}
defects: {swapped-reads: gives up at a READ record of the other byte order}
