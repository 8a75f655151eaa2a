format: 1
guards: >-
  A module that kallsyms lacks gets its symbols from its file, compressed or not, and only those of
  .text lie at its start.
origin: Written, from scenario.yaml. The ELF files are built by `make -C sources`.
queries:
  - name: rows
    run: report -n --show-total-period -s dso,sym
    rows: 6
    facts:
      - {dso: "[kernel.kallsyms]", sym: schedule, samples: 1, period: 101}
      - {dso: "[on_disk]", sym: probe, samples: 2, period: 205}
      - {dso: "[on_disk]", sym: transmit, samples: 2, period: 209}
      - {dso: "[packed]", sym: probe, samples: 2, period: 213}
      - {dso: "[packed]", sym: transmit, samples: 2, period: 217}
      - {dso: "[on_disk]", sym: _ZN6driver4pollEv, samples: 1, period: 110}
  - name: demangled
    perf: report -s sym --demangle-kernel
    lines:
      - '[k] driver::poll'
