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
  - name: levels
    run: report --hierarchy --no-children -g none -s comm,dso,sym
    rows: 15
    facts:
      - {level: 1, comm: server, dso: "", samples: 16, period: 600}
      - {level: 2, comm: server, dso: libc.so.6, sym: "", samples: 8, overhead: 20%}
      - {level: 3, comm: client, dso: app, sym: emit, samples: 7, overhead: 7%}
  # Every chain starts in app, and counts once however many of its frames lie there.
  - name: children
    run: report --hierarchy -g none -s dso,sym
    facts:
      - {level: 1, dso: app, children: 100%, overhead: 44%}
      - {level: 2, dso: app, sym: main, children: 100%, overhead: 0%}
      - {level: 2, dso: app, sym: parse, children: 65%, overhead: 27%}
      - {level: 1, dso: libc.so.6, children: 50%, overhead: 50%}
  - name: parents
    run: report --no-children -g none -s comm -p emit|parse -x
    rows: 4
    facts:
      - {comm: server, parent: parse, period: 320}
      - {comm: server, parent: emit, period: 220}
      - {comm: client, parent: parse, period: 330}
  - name: callees-ignored
    run: report -g none -s sym --ignore-callees ^parse
    facts:
      - {sym: parse, children: 65%, overhead: 65%}
      - {sym: memcpy, children: 12%, overhead: 12%}
      - {sym: main, children: 100%}
    absent: [{sym: strlen}]
  - name: callers-by-part
    run: report -g none -s comm,sym --symbol-filter ars --demangle
    rows: 2
    facts:
      - {comm: server, sym: parse, children: 32%, overhead: 24%}
      - {comm: client, sym: parse, children: 33%, overhead: 3%}
  - name: caller-addresses
    run: report -g none -s symoff
    facts:
      - {symoff: main+0x8, children: 65%, overhead: 0%}
      - {symoff: main+0x10, children: 29%}
      - {symoff: parse+0x0, children: 27%, overhead: 27%}
