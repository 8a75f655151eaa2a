format: 1
guards: c2c counts accesses though the header has no topology.
origin: Written, from scenario.yaml.
defects:
  nodeless-c2c: refuses c2c if the header has no NUMA topology
queries:
  - name: offsets
    run: c2c report -c pid
    facts: [{pid: 5000001}]
    known: {nodeless-c2c: [5.10, 6.1, 6.12, 7.3]}
