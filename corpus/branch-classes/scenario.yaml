# Each type has a count and a source of its own, and 10 branches have none. The ends lie on
# both sides of a 4 KiB boundary (0x401000) and of a 2 MiB boundary (0x600000), or just short of one.
format: 1
objects:
  - name: app
    start: 0x400000
    size: 0x201000
    symbols: [{name: low, size: 0x1000}, {name: page, size: 0x1ff000}, {name: high, size: 0x1000}]
threads:
  - {tid: 100, comm: app}
records:
  - sample:
      ip: low
      branch_stack:
        - {repeat: 21, items: [{from: 0x400010, to: 0x400011, cycles: 1, type: COND}]}
        - {repeat: 13, items: [{from: 0x400020, to: 0x40001f, cycles: 2, type: COND}]}
        - {repeat: 11, items: [{from: 0x400fff, to: 0x401000, cycles: 3, type: UNCOND}]}
        - {repeat: 10, items: [{from: 0x400000, to: 0x400fff, cycles: 4, type: IND}]}
        - {repeat: 9, items: [{from: 0x5fffff, to: 0x600000, cycles: 5, type: CALL}]}
        - {repeat: 8, items: [{from: 0x400001, to: 0x5fffff, cycles: 6, type: IND_CALL}]}
        - {repeat: 7, items: [{from: 0x600000, to: 0x5fffff, cycles: 7, type: RET}]}
  - sample:
      ip: low
      branch_stack:
        - {repeat: 6, items: [{from: 0x400030, to: 0x400040, cycles: 8, type: SYSCALL}]}
        - {repeat: 5, items: [{from: 0x400050, to: 0x400060, cycles: 9, type: SYSRET}]}
        - {repeat: 4, items: [{from: 0x400070, to: 0x400080, cycles: 10, type: COND_CALL}]}
        - {repeat: 3, items: [{from: 0x400090, to: 0x4000a0, cycles: 11, type: COND_RET}]}
        - {repeat: 2, items: [{from: 0x4000b0, to: 0x4000c0, cycles: 12, type: ERET}]}
        - {repeat: 1, items: [{from: 0x4000d0, to: 0x4000e0, cycles: 13, type: IRQ}]}
        - {repeat: 10, items: [{from: 0x4000f0, to: 0x600000, cycles: 14}]}
  - sample:
      ip: low
      branch_stack:
        - {repeat: 12, items: [{from: 0x400100, to: 0x400110, cycles: 15, type: SERROR}]}
        - {repeat: 14, items: [{from: 0x400120, to: 0x400130, cycles: 16, type: NO_TX}]}
        - {repeat: 15, items: [{from: 0x400140, to: 0x400150, cycles: 17, type: EXTEND_ABI, new_type: 0}]}
        - {repeat: 17, items: [{from: 0x400160, to: 0x400170, cycles: 18, type: EXTEND_ABI, new_type: 2}]}
