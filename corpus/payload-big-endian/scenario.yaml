format: 1
base: ../payload/scenario.yaml
file: {byte_order: big}
