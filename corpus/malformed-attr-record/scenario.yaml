format: 1
records:
  - {raw: {type: 64, data: ffffffffffffffff}}
