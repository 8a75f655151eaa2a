format: 1
records:
  - {sample: {data_src: {}}}
