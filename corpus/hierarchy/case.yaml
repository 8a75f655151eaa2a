format: 1
guards: Each level of a hierarchy sums the rows below it, orders its own rows, and has shares of the whole event.
origin: Written, from scenario.yaml.
queries:
  - name: default
    perf: report --hierarchy --no-children -g none
    lines: [Command / Shared Object / Symbol, 60.00% server, 34.00% app, "24.00% [.] parse", "10.00% [.] emit",
            20.00% libc.so.6, "6.00% [k] schedule", 40.00% client, 30.00% libc.so.6, 10.00% app,
            "7.00% [.] emit", "3.00% [.] parse"]
  - name: two-keys-a-level
    perf: report --hierarchy --no-children -g none -n --show-total-period -s {comm,dso},sym
    lines: [Command+Shared Object / Symbol, 34.00% 7 340 server app, "24.00% 3 240 [.] parse",
            30.00% 2 300 client libc.so.6, 20.00% 8 200 server libc.so.6, 10.00% 10 100 client app]
  - name: separator
    perf: report --hierarchy --no-children -g none -s dso,pid -t ,
    lines: [",libc.so.6", ",200:client", ",101:server", ",100:server", ",app", ",100:server", ",200:client"]
  - name: at-limit
    perf: report --hierarchy --no-children -g none --percent-limit 10
    lines: ["10.00% [.] emit", "12.00% [.] memcpy", 40.00% client, 10.00% app, no entry >= 10.00%]
    absent: [strlen, kernel, 7.00%]
  - name: past-limit
    perf: report --hierarchy --no-children -g none --percent-limit 30.01
    lines: [60.00% server, 34.00% app, no entry >= 30.01%, 40.00% client, no entry >= 30.01%]
    absent: [libc, parse]
  - name: one-command
    perf: report --hierarchy --no-children -g none -s comm,sym -c client
    lines: [40.00% client, "30.00% [.] memcpy", "7.00% [.] emit", "3.00% [.] parse"]
    absent: [server]
  - name: one-object
    perf: report --hierarchy --no-children -g none -d app
    lines: [server, 34.00% app, "24.00% [.] parse", client, 10.00% app]
    absent: [libc, memcpy]
  - name: two-symbols
    perf: report --hierarchy --no-children -g none -s dso,sym -S memcpy,emit
    lines: [libc.so.6, "42.00% [.] memcpy", app, "17.00% [.] emit"]
    absent: [parse, kernel]
  - name: graphs
    perf: report --hierarchy --no-children -s comm,dso -g graph,0,caller
    departs: perf prints the frames as bare addresses
    lines: [60.00% server, 34.00% app, --24.00%--, --10.00%--, 40.00% client, 10.00% app, --7.00%--, --3.00%--]
