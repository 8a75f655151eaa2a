format: 1
base: ../payload/scenario.yaml
file: {pipe: true}
