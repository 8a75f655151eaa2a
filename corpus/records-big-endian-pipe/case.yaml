format: 1
guards: Every field of the kernel's records is read from a pipe of the other byte order.
origin: Written, from scenario.yaml.
defects:
  swapped-pipe: in a pipe of the other byte order, exchanges the parts of a word, such as pid and tid, or gives up
queries:
  - name: rows
    run: report --show-total-period -s comm,dso,sym
    known: {swapped-pipe: [5.10, 6.1, 6.12]}
    rows: 4
    facts:
      - {event: cycles, comm: app, dso: app, sym: main, period: 1}
      - {event: cycles, comm: app, dso: library, sym: copy, period: 2}
      - {event: cycles, comm: app, dso: old, sym: legacy, period: 4}
      - {event: instructions, comm: app, sym: main, period: 8}
    summary: {lost_chunks: 1, lost_samples: 772, aux_truncated: 1}
