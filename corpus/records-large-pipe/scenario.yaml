format: 1
base: ../records-large/scenario.yaml
file: {pipe: true}
