format: 1
base: ../fields/scenario.yaml
file: {byte_order: big}
