format: 1
guards: Each slot of each kind of PLT has the name of the function that it calls.
origin: Written, from scenario.yaml. The ELF files are built by `make -C sources`.
defects:
  plain-plt: names the slots of a lazy 64-bit PLT only, and lets _init cover its header
queries:
  - name: rows
    run: report -n --show-total-period -s dso,sym
    known: {plain-plt: [5.10, 6.1]}
    rows: 24
    facts:
      - {dso: lazy, sym: _init, samples: 1, period: 101}
      - {dso: lazy, sym: ".plt", samples: 2, period: 205}
      - {dso: lazy, sym: "beta@plt", samples: 2, period: 209}
      - {dso: lazy, sym: "gamma(int)@plt", samples: 1, period: 106}
      - {dso: lazy, sym: "alpha@plt", samples: 1, period: 107}
      - {dso: lazy, sym: "0x0000000000000640", samples: 1, period: 108}
      - {dso: lazy, sym: caller, samples: 1, period: 109}
      - {dso: stripped, sym: "beta@plt", samples: 1, period: 110}
      - {dso: stripped, sym: "alpha@plt", samples: 1, period: 111}
      - {dso: i386, sym: "beta@plt", samples: 1, period: 112}
      - {dso: i386, sym: "alpha@plt", samples: 1, period: 113}
      - {dso: i386, sym: caller, samples: 1, period: 114}
      - {dso: ibt, sym: ".plt", samples: 1, period: 115}
      - {dso: ibt, sym: "beta@plt", samples: 1, period: 116}
      - {dso: ibt, sym: "alpha@plt", samples: 1, period: 117}
      - {dso: got, sym: "alpha@plt", samples: 1, period: 118}
      - {dso: got, sym: "delta@plt", samples: 1, period: 119}
      - {dso: got, sym: "0x0000000000000688", samples: 1, period: 120}
      - {dso: ifunc, sym: "alpha@plt", samples: 1, period: 121}
      - {dso: ifunc, sym: "choose@plt", samples: 1, period: 122}
      - {dso: aarch64, sym: ".plt", samples: 1, period: 123}
      - {dso: aarch64, sym: "alpha@plt", samples: 1, period: 124}
      - {dso: aarch64, sym: "beta@plt", samples: 1, period: 125}
      - {dso: aarch64, sym: "gamma(int)@plt", samples: 1, period: 126}
