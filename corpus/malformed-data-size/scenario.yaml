# The size of the records is at offset 48.
format: 1
base: ../input-plain/scenario.yaml
file: {overwrite: {48: [0x100000]}}
