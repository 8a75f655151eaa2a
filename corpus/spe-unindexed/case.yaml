format: 1
guards: >-
  Trace that comes rounds late has the names of its own time, even without an index.
origin: Written, from scenario.yaml.
defects:
  early-spe: loses each SPE stream's first record, ignores times and threads, and has no `memory` event
  late-trace: gives SPE samples the names of later rounds if the trace has no index
queries:
  - name: names
    run: report --itrace=i1i -n -s local_weight,comm,cpu
    known: {early-spe: [5.10], late-trace: [6.1, 6.12, 7.3]}
    rows: 7
    facts:
      - {local_weight: 1, comm: second, cpu: 0}
      - {local_weight: 2, comm: ":-1", cpu: 1}
      - {local_weight: 3, comm: first}
      - {local_weight: 4, comm: first}
      - {local_weight: 5, comm: renamed}
      - {local_weight: 6, comm: renamed}
      - {local_weight: 7, comm: ":5000777"}
