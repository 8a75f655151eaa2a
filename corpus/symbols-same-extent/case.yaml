format: 1
guards: A NAMESPACES record names a thread's process, symbols with one extent in two files stay apart in a hierarchy, and -s orders bare addresses by its later keys.
origin: Written, from scenario.yaml.
queries:
  - name: levels
    run: report --hierarchy -s sym,dso
    facts: [{sym: main, dso: app}, {sym: copy, dso: library}]
  - name: order
    perf: report -s overhead,sym,pid,dso -F overhead,sym
    lines: [main, copy, "0x0000000000002000", "0x0000000000001000"]
