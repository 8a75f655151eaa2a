format: 1
guards: A branch has its sample's weight, and a history needs no graph.
origin: Written, from scenario.yaml.
defects:
  branch-weight: takes the cycles of a sample's newest branch, or 1, for the weight of each of its branches
  history-crash: crashes at `--branch-history` with `-g none`
  hierarchy-line-crash: frees a line twice with `--hierarchy` and `srcline_from` or `srcline_to`
  block-level-crash: crashes at `--total-cycles` with `--hierarchy`
  block-separator-crash: crashes at `--total-cycles` with `-t`
  history-levels: with `--hierarchy`, makes a level of each of `--branch-history`'s counts
queries:
  - name: weight
    run: report -b -n -s local_weight
    facts: [{local_weight: 9, samples: 2}]
    known: {branch-weight: [5.10, 6.1, 6.12, 7.3]}
  - name: line
    run: report -b -n -s srcline
    facts: [{srcline: work+0}, {srcline: main+0}]
  - name: history-without-graph
    run: report --branch-history -g none -s sym
    facts: [{sym: work}]
    known: {history-crash: [5.10, 6.1, 6.12, 7.3]}
  - name: graph-without-chains
    run: report -g fractal
    error: callchain
  - name: line-levels
    perf: report -b --hierarchy -s comm,srcline_from --percent-limit 101
    absent: [main]
    known: {hierarchy-line-crash: [7.3]}
  - name: block-levels
    perf: report --total-cycles --hierarchy
    absent: [Segmentation fault]
    known: {block-level-crash: [5.10, 6.1, 6.12, 7.3]}
  - name: block-separator
    perf: report --total-cycles -t ,
    absent: [Segmentation fault]
    known: {block-separator-crash: [5.10, 6.1, 6.12, 7.3]}
  - name: history-levels
    run: report --branch-history --hierarchy
    absent: [{level: 4}]
    known: {history-levels: [7.3]}
