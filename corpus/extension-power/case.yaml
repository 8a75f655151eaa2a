format: 1
guards: A declared sample field groups rows by its bit fields, and the field after it is still found.
origin: Written, from scenario.yaml.
# `rail` is given by number: CORE 0, CACHE 1, DRAM 2.
queries:
  - name: by-rail
    run: report -n -s sym,rail,milliwatts
    extend: extension.yaml
    rows: 3
    facts:
      - {sym: copy, rail: DRAM, milliwatts: 900, samples: 6, overhead: 60}
      - {sym: copy, rail: CACHE, milliwatts: 250, samples: 3, overhead: 30}
      - {sym: hash, rail: CORE, milliwatts: 250, samples: 1, overhead: 10}
  - name: by-power
    run: report -n -s milliwatts
    extend: extension.yaml
    rows: 2
    facts:
      - {milliwatts: 900, samples: 6}
      - {milliwatts: 250, samples: 4}
  - name: undeclared
    run: report --mem-mode -s mem
    error: sample_type bit 25
