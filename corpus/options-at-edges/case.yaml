format: 1
guards: >-
  -C where only one event records CPUs, --mem-mode beside branch stacks, -S with an address outside
  all maps, separators beside colours and padded titles, and a thread that only NAMESPACES names.
origin: Written, from scenario.yaml.
defects:
  cpuless-event: refuses `-C` if the first event of a type does not record CPUs
  accesses-with-branches: refuses `--mem-mode` for a capture with branch stacks, unless `--no-branch-stack` is given
  unmapped-filter: matches no address in `-S` that lies outside all maps
  lone-symbol: drops the column of symbols if `-S` has one name, though its addresses let others through
queries:
  - name: cpu
    run: report --no-branch-stack -n -s sym -C 1
    facts: [{sym: work, samples: 1, period: 3}]
    absent: [{sym: main}]
    known: {cpuless-event: [5.10, 6.1, 6.12, 7.3]}
  - name: accesses
    run: report --mem-mode -n -s mem
    facts: [{samples: 1, period: 7}, {samples: 2, period: 18}]
    known: {accesses-with-branches: [5.10, 6.1, 6.12, 7.3]}
  - name: unmapped
    run: report --no-branch-stack -n -s dso,sym -S 0x900008
    facts: [{dso: "[unknown]", period: 5}]
    known: {unmapped-filter: [5.10, 6.1, 6.12, 7.3]}
  - name: name-and-address
    run: report --no-branch-stack -n -s dso,sym -S 0x400000,work
    facts: [{sym: work, period: 3}, {event: cycles, sym: main}]
    known: {lone-symbol: [5.10, 6.1, 6.12, 7.3]}
  - name: separator
    run: report --no-branch-stack -n -s dso,sym --field-separator=
    facts: [{event: cycles, sym: main, samples: 1}]
  - name: padded-title
    run: report --no-branch-stack --hierarchy -s sym,simd -t ,
    facts: [{event: cycles, level: 1, sym: main, samples: 1}]
  - name: filtered-without-period
    run: report --no-branch-stack -n -s sym --percentage relative -S work,other
    facts: [{sym: work, overhead: 100.00}]
  - name: colours
    run: report --no-branch-stack --mem-mode -F cache,sym --stdio-color=always -t ,
    facts: [{sym: work}]
  - name: tasks
    run: report --tasks
    facts: [{tid: 5000001}]
    absent: [{tid: 5000040}]
