format: 1
base: ../branch-odd/scenario.yaml
file: {byte_order: big}
