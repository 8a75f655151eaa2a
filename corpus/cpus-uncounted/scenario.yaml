format: 1
file: {short_header: true}
records:
  - sample: {ip: 0x1000, cpu: 0}
  - sample: {ip: 0x1000, cpu: 3}
