format: 1
base: ../group-children/scenario.yaml
file: {byte_order: big}
