format: 1
base: ../inject-sleeps/scenario.yaml
file: {byte_order: big}
