format: 1
base: ../records/scenario.yaml
file: {pipe: true}
