format: 1
guards: "The build ids that perf lists: one shorter than 20 bytes, and one of an object without samples."
origin: Written, from scenario.yaml.
defects:
  copy-loses-build-ids: a plain inject drops the build ids
queries:
  - name: all
    perf: buildid-list
    lines:
      - e1e2e3e4e5e6e7e8e9eaebecedeeeff0f1f2f3f4 /scenario/idle.so
  - name: with-hits
    perf: buildid-list -H
    lines:
      - c1c2c3c4c5c6c7c8c9cacbcccdcecfd0 /scenario/short.so
    absent: ["idle.so"]
  - name: copied
    perf: inject
    then: buildid-list
    known: {copy-loses-build-ids: [5.10, 6.1, 6.12]}
    lines:
      - a1a2a3a4a5a6a7a8a9aaabacadaeafb0b1b2b3b4 /scenario/app
  - name: typed
    run: buildid-list -H
    rows: 3
    facts:
      - {path: /scenario/short.so, build_id: c1c2c3c4c5c6c7c8c9cacbcccdcecfd0}
    absent:
      - {path: /scenario/idle.so}
