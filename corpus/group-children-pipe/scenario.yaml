format: 1
base: ../group-children/scenario.yaml
file: {pipe: true}
