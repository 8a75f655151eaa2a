format: 1
registers:
  - pmu: fabric
    capabilities: [wide_ports]
    if: ready
    fields:
      - {name: ready, at: 0, size: 1, shift: 0, width: 1, default: 1}
      - {name: retried, at: 0, size: 1, shift: 1, width: 1}
      - {name: port, at: 1, size: 2, shift: 0, width: 3, high: {shift: 12, width: 2}, if: wide_ports}
      - {name: port, at: 1, size: 2, shift: 0, width: 3}
      - {name: cause, at: 3, size: 1, values: [BUSY, CREDIT], if: retried}
      - {name: line, at: 4, address: true}
  - event: cycles
    in: regs_intr
    fields:
      - {name: carry, at: 8, shift: 0, width: 1}
branch_sample_type: {hints: 20}
records:
  - {name: THERMAL, type: 23, fields: {celsius: s64, zone: text}}
