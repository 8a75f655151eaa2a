# The size of the header is at offset 8.
format: 1
base: ../input-plain/scenario.yaml
file: {overwrite: {8: [40]}}
