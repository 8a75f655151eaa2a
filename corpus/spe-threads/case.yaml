format: 1
guards: >-
  An SPE record belongs to the thread that a context packet or else a switch names, as that thread was at its converted time.
origin: Written, from scenario.yaml.
defects:
  early-spe: loses each SPE stream's first record, ignores times and threads, and has no `memory` event
queries:
  - name: names
    run: report --itrace=i1i -n -s local_weight,comm,cpu
    known: {early-spe: [5.10]}
    rows: 7
    facts:
      - {local_weight: 1, comm: second, cpu: 0}
      - {local_weight: 2, comm: ":-1", cpu: 1}
      - {local_weight: 3, comm: first}
      - {local_weight: 4, comm: first}
      - {local_weight: 5, comm: renamed}
      - {local_weight: 6, comm: renamed}
      - {local_weight: 7, comm: ":5000777"}
  - name: span
    run: report --itrace=i1i -n -s local_weight --time 5.000001,5.000002
    known: {early-spe: [5.10]}
    rows: 3
    facts: [{local_weight: 3}, {local_weight: 4}, {local_weight: 5}]
