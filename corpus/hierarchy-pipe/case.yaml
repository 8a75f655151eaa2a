format: 1
guards: In pipe mode the events come after the options are read, and must still get the levels and columns that those ask for.
origin: Written, from scenario.yaml.
defects:
  piped-hierarchy: prints no rows under --hierarchy for a capture in pipe mode
queries:
  - name: levels
    perf: report --hierarchy --no-children -g none
    known: {piped-hierarchy: [5.10, 6.1]}
    lines: [60.00% server, 34.00% app, "24.00% [.] parse", 20.00% libc.so.6, 40.00% client, 30.00% libc.so.6]
  - name: two-keys-a-level
    perf: report --hierarchy --no-children -g none -n -s {comm,dso},sym --percent-limit 12
    known: {piped-hierarchy: [5.10, 6.1]}
    lines: [34.00% 7 server app, "24.00% 3 [.] parse", 30.00% 2 client libc.so.6, "12.00% 3 [.] memcpy"]
    absent: [emit, strlen]
  - name: parent
    perf: report --no-children -g none -s comm -p emit -x
    lines: [22.00% server emit, 7.00% client emit]
