format: 1
guards: >-
  Of several symbols at one address, each rule of preference picks the right one, in either order.
origin: Written, from scenario.yaml. The ELF files are built by `make -C sources`.
queries:
  - name: rows
    run: report -n --show-total-period -s sym
    rows: 16
    facts:
      - {sym: __sized, samples: 1, period: 101}
      - {sym: __local, samples: 1, period: 102}
      - {sym: __strong, samples: 1, period: 103}
      - {sym: __firm, samples: 1, period: 104}
      - {sym: __global, samples: 1, period: 105}
      - {sym: _first, samples: 1, period: 106}
      - {sym: second, samples: 1, period: 107}
      - {sym: inner_under_scores, samples: 1, period: 108}
      - {sym: longer_first, samples: 1, period: 109}
      - {sym: longer_is_last, samples: 1, period: 110}
      - {sym: twin_z, samples: 1, period: 111}
      - {sym: sys_read, samples: 1, period: 112}
      - {sym: compat_sys_open, samples: 1, period: 113}
      - {sym: three, samples: 1, period: 114}
      - {sym: narrow, samples: 1, period: 115}
      - {sym: "0x00000000000011cc", samples: 1, period: 116}
