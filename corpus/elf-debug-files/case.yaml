format: 1
guards: >-
  Symbols are found in each place where a distribution or perf keeps them, and never in a file of
  another build.
origin: Written, from scenario.yaml. The ELF files are built by `make -C sources`.
defects:
  debuglink-symfs: looks for a debug link under the /usr/lib/debug of the host, not that of --symfs
  no-debugdata: does not read .gnu_debugdata
queries:
  - name: rows
    run: report -n --show-total-period -s dso,sym
    known: {debuglink-symfs: [6.1, 6.12, 7.3], no-debugdata: [6.1, 6.12]}
    rows: 44
    facts:
      - {dso: whole, sym: exported, samples: 1, period: 101}
      - {dso: whole, sym: internal, samples: 1, period: 102}
      - {dso: stripped, sym: exported, samples: 1, period: 103}
      - {dso: stripped, sym: "0x0000000000000444", samples: 1, period: 104}
      - {dso: beside, sym: exported, samples: 1, period: 105}
      - {dso: beside, sym: internal, samples: 1, period: 106}
      - {dso: below, sym: exported, samples: 1, period: 107}
      - {dso: below, sym: internal, samples: 1, period: 108}
      - {dso: linked, sym: exported, samples: 1, period: 109}
      - {dso: linked, sym: internal, samples: 1, period: 110}
      - {dso: suffixed, sym: exported, samples: 1, period: 111}
      - {dso: suffixed, sym: internal, samples: 1, period: 112}
      - {dso: mirrored, sym: exported, samples: 1, period: 113}
      - {dso: mirrored, sym: internal, samples: 1, period: 114}
      - {dso: by_id, sym: exported, samples: 1, period: 115}
      - {dso: by_id, sym: internal, samples: 1, period: 116}
      - {dso: embedded, sym: exported, samples: 1, period: 117}
      - {dso: embedded, sym: internal, samples: 1, period: 118}
      - {dso: cached, sym: exported, samples: 1, period: 119}
      - {dso: cached, sym: internal, samples: 1, period: 120}
      - {dso: cached_debug, sym: exported, samples: 1, period: 121}
      - {dso: cached_debug, sym: internal, samples: 1, period: 122}
      - {dso: mini, sym: exported, samples: 1, period: 123}
      - {dso: mini, sym: internal, samples: 1, period: 124}
      - {dso: stale, sym: exported, samples: 1, period: 125}
      - {dso: stale, sym: "0x0000000000000444", samples: 1, period: 126}
      - {dso: rebuilt, sym: "0x0000000000000404", samples: 1, period: 127}
      - {dso: rebuilt, sym: "0x0000000000000444", samples: 1, period: 128}
      - {dso: short_id, sym: exported, samples: 1, period: 129}
      - {dso: short_id, sym: internal, samples: 1, period: 130}
      - {dso: padded_id, sym: exported, samples: 1, period: 131}
      - {dso: padded_id, sym: internal, samples: 1, period: 132}
      - {dso: mapped_id, sym: exported, samples: 1, period: 133}
      - {dso: mapped_id, sym: internal, samples: 1, period: 134}
      - {dso: mapped_other, sym: "0x0000000000000404", samples: 1, period: 135}
      - {dso: mapped_other, sym: "0x0000000000000444", samples: 1, period: 136}
      - {dso: partial, sym: exported, samples: 1, period: 137}
      - {dso: partial, sym: internal, samples: 1, period: 138}
      - {dso: truncated, sym: "0x0000000000000404", samples: 1, period: 139}
      - {dso: truncated, sym: "0x0000000000000444", samples: 1, period: 140}
      - {dso: script, sym: "0x0000000000000404", samples: 1, period: 141}
      - {dso: script, sym: "0x0000000000000444", samples: 1, period: 142}
      - {dso: empty, sym: "0x0000000000000404", samples: 1, period: 143}
      - {dso: empty, sym: "0x0000000000000444", samples: 1, period: 144}
