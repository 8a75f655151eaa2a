format: 1
guards: Recorded call chains resolve across the kernel's boundary.
origin: >-
  Recorded by perf 5.10 with `perf record -g -e cpu-clock -c 200000`, of a program that sorts
  numbers in two threads, and imported with --anonymize. The facts are rows that perf 7.3 gave
  for the original, with the real binaries.
queries:
  - name: records
    run: report --stat
  - name: symbols
    run: report -n -s comm,dso,sym --no-children -g none
    facts:
      - {comm: worker, dso: "sorter", sym: checksum, samples: 22}
      - {comm: sorter, dso: "sorter", sym: checksum, samples: 21}
      - {comm: worker, dso: "sorter", sym: msort_with_tmp.part.0, samples: 21}
      - {comm: sorter, dso: "sorter", sym: msort_with_tmp.part.0, samples: 20}
      - {comm: sorter, dso: "sorter", sym: compare_numbers, samples: 15}
  - name: threads
    run: report -n --show-total-period -s pid --no-children -g none
  - name: children
    run: report --children --no-branch-stack -g none -s dso,sym
  - name: chains
    run: report --no-children --no-branch-stack -g folded,0,caller,count -s sym
