format: 1
guards: inject -s reads a capture of the other byte order.
origin: Written, from scenario.yaml.
defects:
  swapped-sleeps: crashes at `inject -s` for a capture of the other byte order
queries:
  - name: merged
    perf: inject -s
    absent: [Segmentation fault]
    known: {swapped-sleeps: [5.10, 6.1, 6.12, 7.3]}
