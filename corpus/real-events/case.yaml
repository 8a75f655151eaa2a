format: 1
guards: Each sample goes to its own event's table.
origin: >-
  Recorded by perf 5.10 with `perf record --sample-cpu` and three events, of a program that
  sorts numbers in two threads and runs dd, and imported with --anonymize. The facts are rows that
  perf 7.3 gave for the original, with the real binaries.
queries:
  - name: records
    run: report --stat
  - name: symbols
    run: report -n -s comm,dso,sym
    facts:
      - {event: cpu-clock/period=200000/, comm: dd, dso: "[kernel.kallsyms]", sym: chacha_permute, samples: 24}
      - {event: cpu-clock/period=200000/, comm: sorter, dso: "libc.so.6", sym: msort_with_tmp.part.0, samples: 23}
      - {event: page-faults/period=4/, comm: sorter, dso: "libc.so.6", sym: msort_with_tmp.part.0, samples: 15}
      - {event: page-faults/period=4/, comm: sorter, dso: "sorter", sym: fill_numbers, samples: 15}
      - {event: context-switches/period=1/, comm: sorter, dso: "[kernel.kallsyms]", sym: schedule, samples: 6}
      - {event: context-switches/period=1/, comm: worker, dso: "[kernel.kallsyms]", sym: schedule, samples: 4}
  - name: threads
    run: report -n --show-total-period -s pid
  - name: cpus
    run: report -n -s cpu
