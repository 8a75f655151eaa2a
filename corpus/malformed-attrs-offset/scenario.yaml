# The offset of the table is at offset 24.
format: 1
base: ../input-plain/scenario.yaml
file: {overwrite: {24: [0x100000]}}
