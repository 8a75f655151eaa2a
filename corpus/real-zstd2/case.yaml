format: 1
guards: Records inside COMPRESSED2 wrappers are all read.
origin: >-
  Recorded by perf 7.3 with `perf record -z -e cpu-clock -c 100000`, of a program that sorts
  numbers in two threads and runs dd, and imported with --anonymize. The facts are rows that perf
  7.3 gave for the original, with the real binaries.
queries:
  - name: records
    run: report --stat
  - name: symbols
    run: report -n -s comm,dso,sym
    facts:
      - {comm: dd, dso: "[kernel.kallsyms]", sym: chacha_permute, samples: 60}
      - {comm: worker, dso: "libc.so.6", sym: msort_with_tmp.part.0, samples: 48}
      - {comm: sorter, dso: "libc.so.6", sym: msort_with_tmp.part.0, samples: 45}
      - {comm: sorter, dso: "sorter", sym: checksum, samples: 38}
      - {comm: worker, dso: "sorter", sym: checksum, samples: 37}
  - name: threads
    run: report -n --show-total-period -s pid
