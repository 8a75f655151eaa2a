format: 1
guards: >-
  The name, protection and flags of a map decide whether it is JIT code, anonymous data, a file or
  the vdso.
origin: Written, from scenario.yaml. The ELF files are built by `make -C sources`.
queries:
  - name: rows
    run: report -n --show-total-period -s dso,sym
    rows: 23
    facts:
      - {dso: "[JIT] tid 5000000", sym: "0x0000000010100001", samples: 1, period: 101}
      - {dso: "[JIT] tid 5000000", sym: "0x0000000010200002", samples: 1, period: 102}
      - {dso: "[JIT] tid 5000000", sym: "0x0000000010300003", samples: 1, period: 103}
      - {dso: "[JIT] tid 5000000", sym: "0x0000000010400004", samples: 1, period: 104}
      - {dso: "[JIT] tid 5000000", sym: "0x0000000010500005", samples: 1, period: 105}
      - {dso: "[JIT] tid 5000000", sym: "0x0000000010600006", samples: 1, period: 106}
      - {dso: "[JIT] tid 5000000", sym: "0x0000000010700007", samples: 1, period: 107}
      - {dso: "[JIT] tid 5000000", sym: "0x0000000010800008", samples: 1, period: 108}
      - {dso: "[JIT] tid 5000000", sym: "0x0000000010900009", samples: 1, period: 109}
      - {dso: anon, sym: "0x0000000010a0000a", samples: 1, period: 110}
      - {dso: "[heap]", sym: "0x0000000010b0000b", samples: 1, period: 111}
      - {dso: "[stack]", sym: "0x0000000010c0000c", samples: 1, period: 112}
      - {dso: "zero (deleted)", sym: "0x0000000010d0000d", samples: 1, period: 113}
      - {dso: anon, sym: "0x0000000010e0000e", samples: 1, period: 114}
      - {dso: "gone.so (deleted)", sym: "0x000000000000300f", samples: 1, period: 115}
      - {dso: "memfd:jit (deleted)", sym: "0x0000000000003010", samples: 1, period: 116}
      - {dso: "[vsyscall]", sym: "0x0000000000003011", samples: 1, period: 117}
      - {dso: "[anon:scudo]", sym: "0x0000000000003012", samples: 1, period: 118}
      - {dso: old.so, sym: "0x0000000000003013", samples: 1, period: 119}
      - {dso: user.ko, sym: "0x0000000000003014", samples: 1, period: 120}
      - {dso: null, sym: "0x0000000000003015", samples: 1, period: 121}
      - {dso: "[vdso]", sym: clock_gettime, samples: 1, period: 122}
      - {dso: "[vdso]", sym: "0x0000000000000484", samples: 1, period: 123}
