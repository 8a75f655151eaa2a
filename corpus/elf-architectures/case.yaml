format: 1
guards: >-
  Files of either class and byte order are read on any host, mapping symbols name nothing, and the
  Thumb bit is no part of an address.
origin: Written, from scenario.yaml. The ELF files are built by `make -C sources`.
defects:
  riscv-mapping: takes RISC-V's mapping symbols for functions
queries:
  - name: rows
    run: report -n --show-total-period -s dso,sym
    known: {riscv-mapping: [5.10, 6.1, 6.12]}
    rows: 16
    facts:
      - {dso: arm, sym: wide, samples: 3, period: 306}
      - {dso: arm, sym: narrow, samples: 2, period: 209}
      - {dso: arm, sym: next, samples: 1, period: 106}
      - {dso: arm, sym: "0x0000000000000414", samples: 1, period: 107}
      - {dso: aarch64, sym: pool, samples: 3, period: 327}
      - {dso: aarch64, sym: after, samples: 1, period: 111}
      - {dso: riscv, sym: pool, samples: 3, period: 339}
      - {dso: powerpc, sym: first, samples: 1, period: 115}
      - {dso: powerpc, sym: second, samples: 1, period: 116}
      - {dso: powerpc, sym: "0x000000000000040c", samples: 1, period: 117}
      - {dso: powerpc64, sym: first, samples: 1, period: 118}
      - {dso: powerpc64, sym: second, samples: 1, period: 119}
      - {dso: powerpc64, sym: "0x000000000000040c", samples: 1, period: 120}
      - {dso: descriptors, sym: first, samples: 1, period: 121}
      - {dso: descriptors, sym: second, samples: 1, period: 122}
      - {dso: descriptors, sym: "0x000000000000040c", samples: 1, period: 123}
