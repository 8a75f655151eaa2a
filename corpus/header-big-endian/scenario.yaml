format: 1
base: ../header/scenario.yaml
file: {byte_order: big}
