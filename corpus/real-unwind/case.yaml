format: 1
guards: >-
  Real stacks unwind through recursion, a frame that an expression describes, code with only a frame
  pointer, a signal handler and a call that does not return, with their lines and inlined frames.
origin: >-
  Recorded with `perf record -e cpu-clock:u -c 1500000 --call-graph dwarf,4096`, of program.c built by
  gcc 12 with -DSPIN -DSIGNAL_TABLES. The features that describe the machine were left out. The frames
  are the program's calls, and the counts are perf 7.3's.
defects:
  signal-return: looks the return address of a signal handler up one byte early, and so finds no symbol
  caller-lines: with --children, gives callers no line or the wrong one, and may count a line twice for a sample
  caller-files: with --children, gives callers no source file
queries:
  - name: chains
    run: report --no-children -s comm -g folded,0,caller,count
    known: {signal-return: [6.1, 6.12]}
    summary: {stacks_whole: 16}
    rows: 7
    facts:
      - {path: "_start;main;leaf;stir (inlined);mix (inlined)", own_samples: 3}
      - {path: "_start;main;descend;descend;descend;descend;leaf;stir (inlined);mix (inlined)", own_samples: 2}
      - {path: "_start;main;aligned;leaf;stir (inlined);mix (inlined)", own_samples: 3}
      - {path: "_start;main;above_bare;bare;below_bare;leaf;stir (inlined);mix (inlined)", own_samples: 3}
      - {path: "_start;main;interrupted;restore;handler;leaf;stir (inlined);mix (inlined)", own_samples: 2}
      - {path: "_start;main;finish;leaf;stir (inlined);mix (inlined)", own_samples: 3}
  - name: children
    run: report -s sym --time 0,3589.995
    facts:
      - {sym: main, path: "", children: 100%, samples: 0}
      - {sym: descend, path: "", children: 18.18%}
      - {sym: mix (inlined), path: "", children: 100%, samples: 0}
      - {sym: leaf, path: "", samples: 11}
  - name: no-inline
    run: report --no-children --no-inline -s comm -g folded,0,callee,count --time 0,3589.995
    facts:
      - {path: leaf;below_bare;bare;above_bare;main;_start, own_samples: 3}
  - name: max-stack
    run: report --no-children --max-stack 2 -s comm -g folded,0,caller,count
    summary: {stacks_too_deep: 16}
    facts:
      - {path: "handler;leaf;stir (inlined);mix (inlined)", own_samples: 2}
  - name: lines
    run: report --no-children -g none -s srcline,srcfile
    rows: 2
    facts:
      - {srcline: "program.c:73", srcfile: program.c, samples: 2}
      - {srcline: "program.c:74", srcfile: program.c, samples: 14}
  - name: frame-lines
    run: report --no-children --max-stack 2 -s comm -g folded,0,caller,srcline,count
    facts:
      - path: "finish program.c:188;leaf program.c:93;stir program.c:87 (inlined);mix program.c:74 (inlined)"
        own_samples: 3
  - name: children-by-line
    run: report -s srcline -g none --time 3589.95,3589.965
    known: {caller-lines: [6.1, 6.12, 7.3]}
    facts:
      - {srcline: "program.c:128", children: 100%}
      - {srcline: "program.c:199", children: 100%}
  - name: children-by-file
    run: report -s srcfile -g none --max-stack 2
    known: {caller-files: [6.1, 6.12, 7.3]}
    rows: 1
    facts:
      - {srcfile: program.c, children: 100%}
