format: 1
base: ../hierarchy/scenario.yaml
file: {pipe: true}
