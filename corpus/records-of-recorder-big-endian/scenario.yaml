format: 1
base: ../records-of-recorder/scenario.yaml
file: {byte_order: big}
