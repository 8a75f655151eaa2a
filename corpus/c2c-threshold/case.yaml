format: 1
guards: A line with exactly 0.1% of the metric is shown, one below it is not, and close counts keep their order.
origin: Written, from scenario.yaml.
queries:
  - name: at
    run: c2c report --no-source -d lcl
    facts:
      - {section: line, index: 0, lcl_hitm: 499}
      - {section: line, index: 3, address: 0x7f0000000000, overhead: 0.1%}
  - name: below
    run: c2c report --no-source
    summary: {shared_lines: 4}
    facts:
      - {section: line, index: 2, address: 0x7f0000000040, hitm: 2}
    absent:
      - {address: 0x7f0000000000}
  - name: all
    run: c2c report --no-source --show-all
    facts:
      - {section: line, index: 3, address: 0x7f0000000000, hitm: 1}
