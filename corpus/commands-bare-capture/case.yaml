format: 1
guards: A thread's samples hit its process's files after the leader has exited, and diff's filters survive what the capture lacks.
origin: Written, from scenario.yaml.
defects:
  unseen-hits: in `buildid-list -H`, learns no thread from a COMM, and so misses its hits once its leader has exited
  diff-cpu-crash: crashes at `diff --cpu` if the samples have no CPU
  diff-time-crash: crashes at a `diff --time` in percent if the header lacks the samples' first and last time
queries:
  - name: hits
    perf: buildid-list -H
    lines: [/scenario/app]
    known: {unseen-hits: [5.10, 6.1, 6.12, 7.3]}
  - name: diff-without-cpus
    perf: diff --cpu 1
    absent: [Segmentation fault]
    known: {diff-cpu-crash: [5.10, 6.1, 6.12, 7.3]}
  - name: diff-without-times
    perf: diff --time 0%-20%
    error: true
    known: {diff-time-crash: [5.10, 6.1, 6.12, 7.3]}
