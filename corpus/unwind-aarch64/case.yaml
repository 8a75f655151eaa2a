format: 1
guards: >-
  aarch64 stacks unwind on any host: from a leaf whose return address is in the link register, through
  code with only a frame pointer, through a signal frame without tables, and with signed return addresses.
origin: >-
  Written, from scenario.yaml. The programs are ../real-unwind/program.c, built by gcc 12 for aarch64,
  and the frames are its calls.
defects:
  stale-link-register: takes the link register for the return address of a caller that has no tables
  signed-returns: leaves the pointer authentication code in return addresses
queries:
  - name: tables
    run: report --no-children -s comm -c app -g folded,0,caller,count
    summary: {stacks_whole: 8}
    rows: 5
    facts:
      - {path: "_start;main;leaf;stir (inlined);mix (inlined)"}
      - {path: "_start;main;descend;descend;descend;descend;leaf;stir (inlined);mix (inlined)"}
      - {path: "_start;main;aligned;leaf;stir (inlined);mix (inlined)"}
      - {path: "_start;main;finish;leaf;stir (inlined);mix (inlined)"}
  - name: no-tables
    run: report --no-children --no-inline -s comm -c bare,signal -g folded,0,caller,count
    known: {stale-link-register: [7.3]}
    facts:
      - {path: _start;main;above_bare;bare;below_bare;leaf}
      - {path: _start;main;interrupted;restore;handler;leaf}
  - name: signed
    run: report --no-children --no-inline -s comm -c signed -g folded,0,caller,count
    known: {signed-returns: [7.3]}
    facts:
      - {path: _start;main;leaf}
      - {path: _start;main;descend;descend;descend;descend;leaf}
