format: 1
records:
  - event_type: {config: 0, data: [text: cycles]}
  - sample: {ip: 0x1000}
