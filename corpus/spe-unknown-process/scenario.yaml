format: 1
records:
  - spe: {tid: 5000020}
