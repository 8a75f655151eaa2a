format: 1
guards: The topology's strings may have any padding.
origin: Written, from scenario.yaml.
queries:
  - name: sockets
    run: report --show-total-period -s socket
    facts: [{socket: 0, period: 1}, {socket: 1, period: 2}]
