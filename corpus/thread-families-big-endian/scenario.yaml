format: 1
base: ../thread-families/scenario.yaml
file: {byte_order: big}
