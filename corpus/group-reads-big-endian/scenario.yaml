format: 1
base: ../group-reads-children/scenario.yaml
file: {byte_order: big}
