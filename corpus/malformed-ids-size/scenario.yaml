# The only attr lies at 112, and ends at 176 with the offset and size of its ids.
format: 1
base: ../input-plain/scenario.yaml
file: {overwrite: {184: [0x1000000000]}}
