format: 1
guards: A fork inherits name and maps, an exec keeps the maps that it does not cover, a reused tid starts afresh, and pid -1 is a thread.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s comm,dso
    rows: 6
    facts:
      - {comm: sh, dso: sh, samples: 1}
      - {comm: cc, dso: cc, samples: 2}
      - {comm: cc, dso: sh, samples: 3}
      - {comm: cc, dso: "[kernel.kallsyms]", samples: 4}
      - {comm: sh, dso: "[unknown]", samples: 5}
      - {comm: ":-1", dso: "[kernel.kallsyms]", samples: 6}
