# The only attr lies at 112, and its size at 116.
format: 1
base: ../input-plain/scenario.yaml
file: {overwrite: {116: [u32: 0]}}
