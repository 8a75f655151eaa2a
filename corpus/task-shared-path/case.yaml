format: 1
guards: Two files under one path each keep their identity in --mmaps.
origin: Written, from scenario.yaml.
defects:
  shared-path: gives a map with a build id the inode of an earlier file under its path
queries:
  - name: maps
    perf: report --mmaps
    lines: [127 /scenario/app, 0102030405060708090a0b0c0d0e0f1011121314 /scenario/app]
    known: {shared-path: [7.3], map-build-ids: [5.10, 6.1, 6.12]}
