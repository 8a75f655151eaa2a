format: 1
guards: A KSYMBOL of the other byte order names its code.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym
    facts: [{sym: bpf_prog_1, samples: 1}]
    known: {swapped-ksymbols: [5.10, 6.1, 6.12]}
defects: {swapped-ksymbols: does not swap KSYMBOL and BPF_EVENT records}
