format: 1
guards: A branch's target is no data address.
origin: Written, from scenario.yaml.
queries:
  - name: addresses
    run: report --mem-mode --itrace=i1i -n -s symbol_daddr
    absent: [{symbol_daddr: work}]
    rows: 2
