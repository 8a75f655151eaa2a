format: 1
guards: A thread that SPE trace shows ahead of its FORK gets its process, and --group leaves the trace's events apart.
origin: Written, from scenario.yaml.
defects:
  spe-hierarchy: finds no samples in SPE trace with `--hierarchy`
  spe-hits: lists no binaries for SPE trace in `buildid-list -H`
queries:
  - name: process
    run: c2c report -c pid --show-all
    facts: [{pid: 5000021}]
  - name: group
    run: report --group -n -s comm
    facts: [{event: l1d-access, samples: 1}, {event: memory, samples: 1}]
    known: {spe-events: [5.10]}
  - name: levels
    run: report --itrace=i1i --hierarchy -s comm,cpu
    facts: [{cpu: 0}]
    known: {spe-hierarchy: [5.10, 6.1, 6.12, 7.3]}
  - name: modes
    perf: script --itrace=i1i -F misc,ip
    absent: [U]
  - name: hits
    perf: buildid-list -H
    lines: [/scenario/app]
    known: {spe-hits: [5.10, 6.1, 6.12]}
