format: 1
guards: The ends, flags, cycles and type of each branch that perf script prints.
origin: Written, from scenario.yaml.
defects:
  no-branch-types: a branch's type is not printed
queries:
  - name: addresses
    perf: script -F period,brstack
    lines:
      - 701 0x400120/0x500000/P/-/-/7
      - 702 0x500030/0x1234/P/X/-/3
      - "703"
  - name: symbols
    perf: script -F period,brstacksym
    lines:
      - 701 work+0x20/cosine+0x0/P/-/-/7
      - work+0x1/main+0x3/M/-/A/4
  - name: types
    perf: script -F period,brstack --time 0,1.000001
    known: {no-branch-types: [5.10]}
    lines:
      - 0x400010/0x400102/M/-/-/65535/COND
  - name: offsets
    perf: script -F period,brstackoff --time 1.000004,
    lines:
      - 704 0x7010/0x7234/P/-/-/9
