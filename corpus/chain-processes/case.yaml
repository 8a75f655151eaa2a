format: 1
guards: >-
  Frames are looked up in the maps that their own thread had at the time, and in modules and BPF
  programs.
origin: Written, from scenario.yaml.
queries:
  - name: paths
    run: report -s comm --no-children -g folded,0,caller,period
    rows: 6
    facts:
      - {comm: tool, path: start;run;write;do_syscall;vfs_write;ext4_write;bpf_prog_trace, own_period: 40}
      - {comm: tool, path: start;run;write, own_period: 25}
      - {comm: shell, path: prompt;spawn;write, own_period: 25}
      - {comm: shell, path: prompt;spawn;write;do_syscall;vfs_write, own_period: 10}
  - name: objects
    run: report -s dso -g none
    rows: 6
    facts:
      - {dso: libc, children: 100%, overhead: 50%}
      - {dso: tool, children: 65%}
      - {dso: "[kernel.kallsyms]", children: 50%, overhead: 10%}
      - {dso: "[ext4]", children: 40%, overhead: 0%}
      - {dso: bpf_prog_trace, children: 40%, overhead: 40%}
      - {dso: shell, children: 35%}
