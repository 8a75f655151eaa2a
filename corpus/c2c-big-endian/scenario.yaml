format: 1
base: ../c2c-false-sharing/scenario.yaml
file: {byte_order: big}
