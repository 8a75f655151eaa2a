format: 1
features: {EVENT_DESC: none}
records:
  - sample: {ip: 0x1000}
