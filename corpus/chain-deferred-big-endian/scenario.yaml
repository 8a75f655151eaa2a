format: 1
base: ../chain-deferred/scenario.yaml
file: {byte_order: big}
