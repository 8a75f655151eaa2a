format: 1
guards: >-
  A guest's kernel at the addresses of the host's leaves that alone, and its samples count in the
  total only.
origin: Written, from scenario.yaml.
defects:
  guest-map: lets a guest's kernel map replace the host's, unless it is asked to report guests
queries:
  - name: rows
    run: report -n -s dso,sym
    known: {guest-map: [6.12, 7.3]}
    rows: 1
    facts:
      - {dso: "[kernel.kallsyms]", sym: vcpu_run, samples: 3, overhead: 30%}
