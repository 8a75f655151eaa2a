format: 1
guards: A tracepoint's fields split rows by their whole values, in the right event, and show as printed or as stored.
origin: Written, from scenario.yaml.
queries:
  - name: default
    perf: report
    lines:
      - 50.00% owner=cache size=0256 state=busy delta=-5 path=/a/one
      - 5.00% owner=arena size=4294967552 state=busy delta=0 path=/a/one
      - 60.00% size=64 slot=0x10
  - name: all-fields
    perf: report -s trace_fields
    lines: [Overhead owner size state delta path, 15.00% cachet 0256 idle 7 /a/one/more, Overhead size slot, 15.00% 64 0xff]
  - name: raw
    perf: report --raw-trace
    lines: [1 -5 /a/one, 0 7 /a/two]
    absent: [busy, idle]
  - name: raw-trace-key
    perf: report -s trace --raw-trace
    lines: [state=1 delta=-5, state=0 delta=7]
  - name: field-of-both
    perf: report -s size
    lines: [65.00% 0256, 30.00% 0002, 5.00% 4294967552, 75.00% 64, 25.00% 8]
  - name: field-of-one
    perf: report -s grow.state/raw,pool:shrink.size
    lines: [55.00% 1, 45.00% 0, 75.00% 64, 25.00% 8]
  - name: event-by-number
    perf: report -s %2.slot,%1.owner
    lines: [80.00% cache, 15.00% cachet, 5.00% arena, 85.00% 0x10, 15.00% 0xff]
  - name: every-field-of-one
    perf: report -s shrink.*
    lines: [60.00% 64 0x10, 25.00% 8 0x10, 15.00% 64 0xff]
    absent: [cache]
  - name: varying-text
    perf: report -s path,common_pid
    lines: [50.00% /a/one 100, 30.00% /a/two 100, 15.00% /a/one/more 200, 5.00% /a/one 200]
  - name: hierarchy
    perf: report --hierarchy -s comm,state,slot
    lines: [80.00% app, 50.00% busy, 30.00% idle, 20.00% other, 15.00% idle, 85.00% app, 85.00% 0x10]
  - name: typed-default
    run: report
    rows: 7
    facts:
      - {event: "pool:grow", overhead: 50.00, trace: owner=cache size=0256 state=busy delta=-5 path=/a/one}
      - {event: "pool:shrink", overhead: 15.00, trace: size=64 slot=0xff}
  - name: typed-fields
    run: report -s owner,path
    facts:
      - {event: "pool:grow", overhead: 15.00, trace.owner: cachet, trace.path: /a/one/more}
      - {event: "pool:shrink", overhead: 100.00, trace.owner: ""}
