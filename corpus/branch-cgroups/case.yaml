format: 1
guards: Branch mode reads a sample that has a cgroup and an unmapped target.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -b -n -s comm
    facts: [{comm: app, samples: 1}]
    known: {cgroup-branch-crash: [6.12]}
defects: {cgroup-branch-crash: crashes at an unmapped branch target if samples have a cgroup}
