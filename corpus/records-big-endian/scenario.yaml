format: 1
base: ../records/scenario.yaml
file: {byte_order: big}
