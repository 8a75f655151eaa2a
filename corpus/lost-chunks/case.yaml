format: 1
guards: A LOST record is one lost chunk, whatever it says was lost, and adds no lost samples.
origin: Written, from scenario.yaml.
queries:
  - name: rows
    run: report -n -s sym
    facts:
      - {sym: main, samples: 95, overhead: 100%}
    summary: {lost_chunks: 3, lost_samples: 5}
    warnings: ["Processed 101 events and lost 3 chunks!"] # with one COMM and one MMAP2
  - name: stat
    run: report --stat
    facts:
      - {event: "", type: TOTAL, count: 101}
      - {event: "", type: LOST, count: 3}
      - {event: cycles, type: LOST_SAMPLES, count: 5}
    warnings: []
