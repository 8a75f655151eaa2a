format: 1
guards: Each group of a cache line has the call chains of its own samples.
origin: Written, from scenario.yaml.
queries:
  - name: graph
    perf: c2c report --no-source -g graph,0,caller
    lines: ["0x400304", --60.00%--, --30.00%--, "0x400404", ---]
  - name: folded
    perf: c2c report --no-source -g folded,0,callee,count
    lines: [6 lock;reader;main, 3 lock;writer;main, 1 bump;writer;main]
  - name: memory-mode
    run: report --mem-mode --no-children -s mem -g folded,0,caller,period
    facts:
      - {path: main;reader;lock, own_period: 540}
      - {path: main;writer;bump, own_period: 1}
  - name: verbose
    perf: c2c report --no-source -g none -v
    lines: ["0x400304 0 90 0 9 2", "0x400404 0 0 0 1 1", "coalesce sort fields: offset,iaddr"]
