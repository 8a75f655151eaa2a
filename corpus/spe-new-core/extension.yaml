format: 1
spe:
  events: {late_prefetch: 12}
  cores:
    - name: new core
      implementer: 0x41
      part: 0xd8e
      like: common
      sources:
        15: {lvl: RAM|HIT, lvl_num: CXL, snoop: NONE}
