format: 1
guards: perf script prints both ends of a traced branch, and the bytes that a BPF program sends.
origin: Written, from scenario.yaml.
queries:
  - name: branch-trace
    perf: "script -F hw:ip,addr,sym,symoff -F sw:"
    lines:
      - 400004 main+0x4 => 400100 work+0x0
      - 400109 work+0x9 => ffffffff81001002 entry+0x2
  - name: bpf-output
    perf: "script -F sw:event,bpf-output -F hw:"
    departs: perf takes the dash of bpf-output for a change to the defaults
    lines:
      - "0000: 68 65 6c 6c 6f 2c 20 62 hello, b"
      - 'BPF string: "hello, bpf"'
      - "0000: 01 02 41 42 ..AB"
