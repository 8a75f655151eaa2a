format: 1
guards: A pipe-mode stream, whose events and features are records, reads like a file.
origin: >-
  Recorded by perf 6.1 with `perf record -o - -e cpu-clock -c 100000`, of a program that sorts
  numbers in two threads and runs dd, and imported with --anonymize. The facts are rows that perf
  7.3 gave for the original, with the real binaries.
queries:
  - name: records
    run: report --stat
  - name: symbols
    run: report -n -s comm,dso,sym
    facts:
      - {comm: dd, dso: "[kernel.kallsyms]", sym: chacha_permute, samples: 55}
      - {comm: sorter, dso: "libc.so.6", sym: msort_with_tmp.part.0, samples: 39}
      - {comm: worker, dso: "sorter", sym: compare_numbers, samples: 39}
      - {comm: worker, dso: "sorter", sym: checksum, samples: 38}
      - {comm: sorter, dso: "sorter", sym: checksum, samples: 37}
  - name: threads
    run: report -n --show-total-period -s pid
