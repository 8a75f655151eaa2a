format: 1
guards: perf inject keeps every record, and adds the build ids of the objects that samples touch.
origin: Written, from scenario.yaml.
defects:
  callers-not-hit: an object that is only in call chains gets no build id
  known-ids-need-b: --buildid-all ignores --known-build-ids
queries:
  - name: copy
    perf: inject
    then: script --show-task-events -F comm,cpu,time,period,ip,sym,symoff
    lines:
      - "app [001] 1.000001: 701"
      - leaf+0x1
      - main+0x2
      - "PERF_RECORD_COMM: renamed:100/100"
      - "renamed [000] 1.000003: 702"
      - leaf+0x3
      - PERF_RECORD_EXIT
  - name: samples-kept
    perf: inject -b
    then: script -F comm,period,ip,sym
    lines:
      - app 701
      - leaf
      - renamed 702
      - main
  - name: hit
    perf: inject -b --known-build-ids 'a1a2a3a4 /scenario/app,c1c2c3c4 /scenario/leaf.so,e1e2e3e4 /scenario/idle.so'
    then: buildid-list
    known: {callers-not-hit: [6.1]}
    lines:
      - a1a2a3a4 /scenario/app
    absent: ["idle.so"]
  - name: all
    perf: inject --buildid-all --known-build-ids 'a1a2a3a4 /scenario/app,c1c2c3c4 /scenario/leaf.so,e1e2e3e4 /scenario/idle.so'
    then: buildid-list
    known: {known-ids-need-b: [6.1]}
    lines:
      - e1e2e3e4 /scenario/idle.so
  - name: mappings-hit
    perf: inject -B
    then: script --show-mmap-events -F period
    lines:
      - r-xp /scenario/leaf.so
      - r-xp /scenario/app
      - "701"
    absent: ["idle.so"]
