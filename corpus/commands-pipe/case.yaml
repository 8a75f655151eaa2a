format: 1
guards: The commands that take a capture's events from its header find them in a pipe's records.
origin: Written, from scenario.yaml.
defects:
  pipe-lists-nothing: evlist does not read the events of a pipe
  pipe-copy-unreadable: inject turns a pipe into a file that perf cannot read
queries:
  - name: script
    perf: script -F comm,cpu,period,event,ip,sym
    lines:
      - "app [000] 701 cycles: 400001 main"
      - "app [001] 702 instructions: 400102 work"
      - "app [000] 703 cycles: 400003 main"
  - name: evlist
    perf: evlist
    known: {pipe-lists-nothing: [5.10]}
    lines:
      - cycles
      - instructions
  - name: copy
    perf: inject
    then: script -F comm,cpu,period,event,ip,sym
    known: {pipe-copy-unreadable: [5.10, 6.1]}
    lines:
      - "app [000] 701 cycles: 400001 main"
      - "app [001] 702 instructions: 400102 work"
      - "app [000] 703 cycles: 400003 main"
