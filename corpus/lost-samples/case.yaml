format: 1
guards: >-
  Lost samples are summed, and charged to the event whose id the record bears. Those that a BPF
  filter dropped are counted apart.
origin: Written, from scenario.yaml.
queries:
  - name: stat
    run: report --stat
    facts:
      - {event: "", type: LOST_SAMPLES, count: 5} # records
      - {event: cycles, type: SAMPLE, count: 40}
      - {event: instructions, type: SAMPLE, count: 25}
      - {event: instructions, type: LOST_SAMPLES, count: 7} # 3 + 4
      - {event: branches, type: SAMPLE, count: 10}
      - {event: branches, type: LOST_SAMPLES, count: 12}
      - {event: branches, type: LOST_SAMPLES (BPF), count: 100}
      - {event: branch-misses, type: LOST_SAMPLES, count: 6}
    absent:
      - {event: cycles, type: LOST_SAMPLES}
  - name: rows
    run: report -n -s sym
    rows: 3
    summary: {samples: 75, lost_samples: 25, lost_chunks: 0}
    warnings: ["Processed 100 samples and lost 25.00%!"]
