format: 1
events: [{name: r1234, type: 4, config: 0x1234}]
records:
  - sample: {ip: 0x1000}
