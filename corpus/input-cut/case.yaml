format: 1
guards: A file cut inside the header of its last sample gives the samples before it.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s comm,dso,sym,cpu,local_weight,local_ins_lat
    damage: byte offset 976
    rows: 3
    facts:
      - {comm: app, dso: app, sym: main, cpu: 0, local_weight: 30, local_ins_lat: 2, samples: 5, period: 5000}
      - {comm: worker, dso: app, sym: work, cpu: 1, local_weight: 70, local_ins_lat: 3, samples: 3, period: 3000}
      - {comm: renamed, dso: "[kernel.kallsyms]", sym: schedule, cpu: 0, local_weight: 9, local_ins_lat: 4, samples: 1, period: 1000}
