format: 1
file: {pipe: true}
records:
  - sample: {ip: 0x1000}
