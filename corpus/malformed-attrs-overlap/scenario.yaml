# The offset of the records is at offset 40.
format: 1
base: ../input-plain/scenario.yaml
file: {overwrite: {40: [64]}}
