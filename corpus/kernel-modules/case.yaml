format: 1
guards: Each module gets its name from its path and its symbols from kallsyms.
origin: Written, from scenario.yaml and a typed kallsyms.
queries:
  - name: rows
    run: report -n --show-total-period -s dso,sym
    rows: 12
    facts:
      - {dso: "[kernel.kallsyms]", sym: schedule, samples: 1, period: 101}
      - {dso: "[ext4]", sym: ext4_read, samples: 1, period: 102}
      - {dso: "[ext4]", sym: ext4_write, samples: 1, period: 103}
      - {dso: "[ext4]", sym: ext4_sync, samples: 2, period: 209}
      - {dso: "[ext4]", sym: "0x0000000000002000", samples: 1, period: 106}
      - {dso: "[snd_hda_intel]", sym: init, samples: 1, period: 107}
      - {dso: "[snd_hda_intel]", sym: hda_interrupt, samples: 1, period: 108}
      - {dso: "[nf_tables]", sym: init, samples: 1, period: 109}
      - {dso: "[nf_tables]", sym: nft_do_chain, samples: 1, period: 110}
      - {dso: "[bracketed]", sym: guess, samples: 1, period: 111}
      - {dso: "[nameless]", sym: "0x0000000000000048", samples: 1, period: 112}
      - {dso: "[unknown]", sym: "0xffffffffc0050008", samples: 1, period: 113}
