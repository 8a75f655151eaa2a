format: 1
guards: An event without chains is reported beside one that has them, in either order of frames.
origin: Written, from scenario.yaml.
defects:
  stale-chain: gives a sample without a chain the callers of the sample before it
queries:
  - name: children
    run: report -s dso,sym -g graph,0,caller
    known: {stale-chain: [5.10, 6.1, 6.12, 7.3]}
    facts:
      - {event: cycles, sym: main, path: "", children: 100%}
      - {event: cycles, sym: main, path: main;parse;scan, overhead: 60%}
      - {event: instructions, sym: scan, children: 75%, overhead: 75%}
      - {event: instructions, sym: vfs_read, children: 25%, overhead: 25%}
    absent:
      - {event: instructions, sym: main}
  - name: callees
    run: report -s dso,sym --no-children
    facts:
      - {event: cycles, path: walk;main, overhead: 40%}
      - {event: instructions, sym: scan, overhead: 75%}
