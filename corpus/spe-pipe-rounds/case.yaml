format: 1
guards: Every CPU's trace in a pipe is read to its end.
origin: Written, from scenario.yaml.
defects:
  piped-last-record: may lose the last records of a CPU's SPE trace in pipe mode
queries:
  - name: cpus
    run: report --itrace=i1i -n -s cpu
    facts: [{cpu: 0, samples: 3}, {cpu: 1, samples: 2}]
    known: {piped-last-record: [6.12, 7.3]}
