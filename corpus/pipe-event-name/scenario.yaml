format: 1
file: {pipe: true}
events: [{name: cycles, flags: [exclude_kernel]}]
records:
  - sample: {ip: 0x1000}
