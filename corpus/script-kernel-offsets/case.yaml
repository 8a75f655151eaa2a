format: 1
guards: Offsets in the kernel, a module and JIT code; and a branch's end is first sought where its sample ran.
origin: Written, from scenario.yaml.
queries:
  - name: branches
    perf: script -F period,brstackoff
    lines: [1 0xffffffff80001002/0x1/P, 3 0x7002/0x1/P]
  - name: ends
    perf: script -F period,dso,brstack --time 1.000002,
    lines: ["[kernel.kallsyms])/0xffffffffc0000003", /usr/bin/blob)/0x7f0000100001]
  - name: objects
    perf: script -F period,ip,dsoff
    lines: ["([kernel.kallsyms]+0xffffffff81001004)", (/lib/modules/snd.ko+0x4)]
  - name: paths
    perf: script -F period,ip,dso --show-kernel-path
    lines: [2 ffffffffc0000004 (/lib/modules/snd.ko)]
