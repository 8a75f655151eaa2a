format: 1
guards: A cache line is one place in one file, or in one process's own memory, whatever its address.
origin: Written, from scenario.yaml.
queries:
  - name: lines
    run: c2c report --no-source -c pid
    summary: {shared_lines: 6}
    facts:
      - {section: line, hitm: 128, address: 0x7f0000400000}
      - {section: line, hitm: 64, address: 0x7f0000300000}
      - {section: line, hitm: 32, address: 0x7f0000200000}
      - {section: line, hitm: 24, address: 0x7f0000000000}
      - {section: line, hitm: 4, address: 0x7e0000000000}
      - {section: line, hitm: 3, address: 0x7e0000000000}
  - name: demangled
    run: c2c report --no-source
    facts:
      - {section: offset, index: 0, sym: Queue::load()}
    known: {cxx-parameters: [5.10, 6.1]}
