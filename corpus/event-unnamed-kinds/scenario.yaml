format: 1
features: {EVENT_DESC: none}
events:
  - {name: cycles, label: a, type: 5, bp_type: 3, config1: 0x1000}
  - {name: cycles, label: b, type: 1, config: 10}
records: [sample: {event: a}]
