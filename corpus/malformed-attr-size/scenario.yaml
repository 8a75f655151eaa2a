# The size of an attr is at offset 16.
format: 1
base: ../input-plain/scenario.yaml
file: {overwrite: {16: [0]}}
