# The size of the table of attrs is at offset 32.
format: 1
base: ../input-plain/scenario.yaml
file: {overwrite: {32: [0]}}
