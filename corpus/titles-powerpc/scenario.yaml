format: 1
machine: {arch: ppc64le}
records:
  - sample: {ins_lat: 7}
