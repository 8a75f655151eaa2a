format: 1
base: ../fields/scenario.yaml
file: {pipe: true}
