format: 1
guards: >-
  Filters act on each sample. Those on names and ids leave the total as it was; -C, --time and -U
  take what they drop out of it.
origin: Written, from scenario.yaml.
queries:
  - name: comms
    run: report -n -s comm -c server,worker
    rows: 2
    facts:
      - {comm: server, samples: 4, overhead: 4%}
      - {comm: worker, samples: 21, overhead: 21%}
  - name: relative
    run: report -n -s comm -c server,worker --percentage relative
    rows: 2
    facts:
      - {comm: server, overhead: 16%}
      - {comm: worker, overhead: 84%}
  - name: object
    run: report -n -s comm,dso -d libc.so.6
    rows: 3
    facts:
      - {comm: server, samples: 3, overhead: 3%}
      - {comm: worker, samples: 6}
      - {comm: client, samples: 26}
  - name: symbols-not-a-key
    run: report -n -s comm -S serve,schedule
    rows: 2
    facts:
      - {comm: server, samples: 1, overhead: 1%}
      - {comm: worker, samples: 15, overhead: 15%}
  - name: process
    run: report -n -s pid --pid 100
    rows: 2
    facts:
      - {pid: 100, samples: 4, overhead: 4%}
      - {pid: 101, samples: 21, overhead: 21%}
  - name: thread-and-symbol
    run: report -n -s pid,sym --tid 101,200 -S memcpy,serve
    rows: 2
    facts:
      - {pid: 101, sym: memcpy, overhead: 6%}
      - {pid: 200, sym: memcpy, overhead: 26%}
  - name: cpus
    run: report -n -s cpu -C 1-2
    rows: 2
    facts:
      - {cpu: 1, samples: 9, overhead: 37.5%}
      - {cpu: 2, samples: 15, overhead: 62.5%}
  - name: time
    run: report -n -s sym --time 1.0,3.0
    rows: 2
    facts:
      - {sym: serve, samples: 1, overhead: 10%}
      - {sym: memcpy, samples: 9, overhead: 90%}
  - name: resolved
    run: report -n -s sym -U
    rows: 3
    facts:
      - {sym: memcpy, samples: 35, overhead: 68.63%} # of 51
  - name: limit
    run: report -n -s sym --percent-limit 20
    rows: 2
    facts:
      - {sym: "0x0000000000001234", overhead: 49%}
      - {sym: memcpy, overhead: 35%}
  - name: children-without-chains
    run: report -s comm -F +overhead_children
    facts: [{comm: client, overhead: 75%}]
