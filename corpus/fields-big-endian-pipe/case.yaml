format: 1
guards: Every field of a sample is read from a pipe of the other byte order.
origin: Written, from scenario.yaml.
defects:
  swapped-pipe: in a pipe of the other byte order, exchanges the parts of a word, such as pid and tid, or gives up
queries:
  - name: rows
    run: report --no-branch-stack --no-children -g none --show-total-period -s pid,cpu,sym,local_weight,local_ins_lat,code_page_size
    known: {swapped-pipe: [6.1, 6.12, 7.3]}
    rows: 3
    facts:
      - {event: cycles, pid: 66051, cpu: 258, sym: work, period: 70001, local_weight: 16909060, code_page_size: 4K}
      - {event: page-faults, cpu: 3, period: 40003, local_weight: 65538, local_ins_lat: 772, code_page_size: 2M}
      - {event: page-faults, period: 7, local_weight: 77}
