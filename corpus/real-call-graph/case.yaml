format: 1
guards: Real chains resolve across the program, libc, the vDSO and the kernel, and through recursion.
origin: >-
  Recorded with `perf record -e cpu-clock -c 1000000 -g`, and imported with --anonymize. The program
  reads a clock, then recurses in two threads. The facts are perf 7.3's figures.
queries:
  - name: symbols
    run: report -n -s comm,dso,sym --no-children -g none
    summary: {samples: 139}
  - name: children
    run: report -n -s dso,sym -g none --no-inline
    facts:
      - {sym: main, children: 70.50%, samples: 0}
      - {sym: __vdso_clock_gettime, children: 50.36%, samples: 6}
      - {sym: do_syscall_64, children: 46.76%, samples: 12}
      - {sym: spin, children: 27.34%, samples: 38}
  - name: chains
    run: report --no-children -s comm -g folded,caller,count --no-inline
    facts:
      - {path: start_thread;work;descend;descend;descend;descend;spin, own_samples: 29}
      - {path: start_thread;work;spin, own_samples: 9}
      - {path: __libc_start_call_main;main;prepare, own_samples: 25}
  - name: graph
    run: report -s comm --no-inline
    facts:
      - {path: start_thread;work, overhead: 27.34%}
