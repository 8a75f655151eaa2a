format: 1
base: ../futex-pairing/scenario.yaml
file: {byte_order: big}
